import './puzzles.css'
import { dailyPuzzle, type Puzzle } from '@lines/puzzles'
import type { ReactElement } from 'react'
import type { Marks } from '../../model/progress.js'
import { chapters, nextPuzzle, puzzleStreak } from '../../model/puzzles.js'
import { useProgress } from '../../state/progress.js'
import { usePuzzleWords } from '../../state/puzzleWords.js'
import { useToday } from '../../state/useToday.js'
import { BoardPicture } from '../../ui/BoardPicture.js'
import { Icon } from '../../ui/Icon.js'
import { Page } from '../../ui/layouts.js'
import { formatDay } from '../../words/dates.js'
import { describeTask, titleOf } from './describe.js'

export { puzzleWords as words } from '../../state/puzzleWords.js'

/** The map: where to go on, today's puzzle, and every chapter with what is solved in it. */
export function PuzzlesPage(): ReactElement {
  const words = usePuzzleWords()
  const progress = useProgress()
  const today = useToday()
  const next = nextPuzzle(progress)
  const streak = puzzleStreak(progress, today)
  return (
    <Page title={words.puzzles} wide>
      <div className="starters">
        <section className="card">
          <h2 className="label">{words.upNext}</h2>
          {next ? (
            <Starter puzzle={next} name={next.id} title={titleOf(next, words)} />
          ) : (
            <p className="result">{words.allSolved}</p>
          )}
        </section>
        <section className="card">
          <h2 className="label">
            <span>{words.dailyPuzzle}</span>
            {streak > 0 && <span className="streak">{words.streak(streak)}</span>}
            <a href="#/calendar/puzzles">{words.calendar}</a>
          </h2>
          <Starter
            puzzle={dailyPuzzle(today)}
            name={today}
            title={formatDay(today, words.locale)}
          />
        </section>
      </div>
      {chapters.map(({ name, puzzles }) => (
        <Chapter key={name} {...{ name, puzzles }} />
      ))}
    </Page>
  )
}

function Starter(props: { puzzle: Puzzle; name: string; title: string }): ReactElement {
  const { puzzle, name, title } = props
  const words = usePuzzleWords()
  return (
    <a className="starter" href={`#/puzzle/${name}`}>
      <BoardPicture board={puzzle.options.board!} />
      <b>
        <span>{title}</span>
        <SolvedMark marks={useProgress().puzzles[name]} />
      </b>
      <span className="small">{describeTask(puzzle, words)}</span>
    </a>
  )
}

function Chapter({ name, puzzles }: { name: string; puzzles: Puzzle[] }): ReactElement {
  const words = usePuzzleWords()
  const marks = useProgress().puzzles
  const solved = puzzles.filter(({ id }) => marks[id]?.solved).length
  const [title, idea] = words.chapters[name]!
  return (
    <section className="card chapter">
      <div>
        <h2>{title}</h2>
        <span className="small">{`${solved} / ${puzzles.length}`}</span>
        <p className="small">{idea}</p>
      </div>
      <ol>
        {puzzles.map((puzzle, i) => (
          <li key={puzzle.id}>
            <a href={`#/puzzle/${puzzle.id}`} data-solved={marks[puzzle.id]?.solved}>
              <BoardPicture board={puzzle.options.board!} />
              <span>
                <span className="hidden">{`${title} `}</span>
                <span>{i + 1}</span>
                <SolvedMark marks={marks[puzzle.id]} />
              </span>
            </a>
          </li>
        ))}
      </ol>
    </section>
  )
}

function SolvedMark({ marks }: { marks?: Marks }): ReactElement | undefined {
  const words = usePuzzleWords()
  if (marks?.unaided) return <Icon name="star" label={words.solvedUnaided} />
  return marks?.solved && <Icon name="tick" label={words.solved} />
}
