import { createPosition } from '@lines/core'
import { dailyPuzzle, type Puzzle } from '@lines/puzzles'
import type { ReactElement } from 'react'
import { formatDay } from '../model/dates.js'
import { describeTask } from '../model/describeTask.js'
import { useProfile, useWords } from '../shell/context.js'
import { pictureOf } from '../ui/BoardPicture.js'
import { Link } from '../ui/Link.js'
import { Starter } from '../ui/Starter.js'
import { puzzleStreak } from './puzzles.js'
import { SolvedMark } from './Shelf.js'

interface PuzzleStarterProps {
  puzzle: Puzzle
  /** Its key in the marks. */
  name: string
  title: string
}

/** A link to a puzzle, with its task and whether it is solved. */
export function PuzzleStarter({ puzzle, name, title }: PuzzleStarterProps): ReactElement {
  const words = useWords()
  const marks = useProfile(({ puzzles }) => puzzles[name])
  return (
    <Starter
      to={`puzzle/${name}`}
      picture={pictureOf(puzzle.options)}
      title={
        <>
          <span>{title}</span>
          <SolvedMark marks={marks} />
        </>
      }
    >
      <span className="lg-small">{describeTask(createPosition(puzzle.options).rules, words)}</span>
    </Starter>
  )
}

/** The card of today's puzzle, with its own streak. */
export function DailyPuzzleCard({ today }: { today: string }): ReactElement {
  const words = useWords()
  const streak = useProfile(({ puzzles }) => puzzleStreak(puzzles, today))
  return (
    <section className="lg-card">
      <h2 className="lg-label">
        <span>{words.dailyPuzzle}</span>
        {streak > 0 && <span className="lg-streak">{words.streak(streak)}</span>}
        <Link to="calendar/puzzles">{words.calendar}</Link>
      </h2>
      <PuzzleStarter
        puzzle={dailyPuzzle(today)}
        name={today}
        title={formatDay(today, words.locale)}
      />
    </section>
  )
}
