import type { Puzzle } from '@lines/puzzles'
import { isDay } from '../../model/days.js'
import { puzzleStreak } from '../../model/puzzles.js'
import { linkTo } from '../../platform/share.js'
import { useProgress } from '../../state/progress.js'
import { puzzleWords } from '../../state/puzzleWords.js'
import { share } from '../../state/share.js'
import { pageWords, useWords } from '../../state/words.js'
import { formatDay } from '../../words/dates.js'
import { describeTask, titleOf } from './describe.js'

/** Shares a puzzle's link, what it asks and how the player did. It gives no move away. */
export function sharePuzzle(name: string, puzzle: Puzzle): Promise<void> {
  const words = { ...useWords.getState(), ...pageWords.get(), ...puzzleWords.get() }
  const progress = useProgress.getState()
  const { solved, unaided, onTime } = progress.puzzles[name] ?? {}
  const lines = [
    ['Lines', titleOf(puzzle, words), isDay(name) && formatDay(name, words.locale)]
      .filter(Boolean)
      .join(' · '),
    describeTask(puzzle, words),
    solved && (unaided ? `⭐ ${words.solvedUnaided}` : `✅ ${words.solved}`),
    solved && onTime && words.streak(puzzleStreak(progress, name)),
    linkTo(`puzzle/${name}`) ?? `#/puzzle/${name}`,
  ]
  return share(lines.filter(Boolean).join('\n'))
}
