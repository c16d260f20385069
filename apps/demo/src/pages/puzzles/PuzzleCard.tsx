import type { Puzzle } from '@lines/puzzles'
import type { ReactElement } from 'react'
import { isDay } from '../../model/days.js'
import { puzzleStreak } from '../../model/puzzles.js'
import { useProgress } from '../../state/progress.js'
import { usePuzzleWords } from '../../state/puzzleWords.js'
import { useToday } from '../../state/useToday.js'
import { formatDay } from '../../words/dates.js'
import { titleOf } from './describe.js'
import { sharePuzzle } from './sharePuzzle.js'

/** Which puzzle this is: its chapter's idea, or its day and the streak. */
export function PuzzleCard({ name, puzzle }: { name: string; puzzle: Puzzle }): ReactElement {
  const words = usePuzzleWords()
  const progress = useProgress()
  const today = useToday()
  const { solved, unaided, onTime } = progress.puzzles[name] ?? {}
  const isDaily = isDay(name)
  const streak = isDaily ? puzzleStreak(progress, today) : 0
  const aboutDay = name < today && !onTime ? words.latePuzzle : words.aboutDailyPuzzle
  return (
    <section className="card">
      <h2 className="label">
        <span>{isDaily ? formatDay(name, words.locale) : titleOf(puzzle, words)}</span>
        {streak > 0 && <span className="streak">{words.streak(streak)}</span>}
      </h2>
      {solved && <p className="result">{unaided ? words.solvedUnaided : words.solved}</p>}
      <p>{isDaily ? aboutDay : words.chapters[puzzle.chapter]![1]}</p>
      <div className="buttons">
        <a className="button" href={isDaily ? '#/calendar/puzzles' : '#/puzzles'}>
          {isDaily ? words.calendar : words.allPuzzles}
        </a>
        <button className="button" onClick={() => void sharePuzzle(name, puzzle)}>
          {words.share}
        </button>
      </div>
    </section>
  )
}
