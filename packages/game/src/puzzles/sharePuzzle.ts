import { createPosition } from '@lines/core'
import { formatDay } from '../model/dates.js'
import { isDay } from '../model/days.js'
import type { WholeGame } from '../shell/context.js'
import { share } from '../shell/share.js'
import { describeTask } from '../model/describeTask.js'
import { puzzleStreak, titleOf, type AnyPuzzle } from './puzzles.js'

/** Shares a puzzle's link, what it asks and how the player did. It gives no move away. */
export function sharePuzzle(name: string, puzzle: AnyPuzzle, whole: WholeGame): Promise<void> {
  const { words, linkTo, visit } = whole
  const all = visit.profile.getState().puzzles
  const { solved, unaided, onTime } = all[name] ?? {}
  const lines = [
    ['Lines', titleOf(puzzle, words), isDay(name) && formatDay(name, words.locale)]
      .filter(Boolean)
      .join(' · '),
    describeTask(createPosition(puzzle.options).rules, words),
    solved && (unaided ? `⭐ ${words.solvedUnaided}` : `✅ ${words.solved}`),
    solved && onTime && words.streak(puzzleStreak(all, name)),
    linkTo(`puzzle/${name}`) ?? `#/puzzle/${name}`,
  ]
  return share(lines.filter(Boolean).join('\n'), whole)
}
