import { useRef, type ReactElement, type ReactNode } from 'react'
import type { Marks } from '../model/marks.js'
import { useKeptState, useProfile, useWords } from '../shell/context.js'
import { BoardPicture, pictureOf } from '../ui/BoardPicture.js'
import { Button } from '../ui/buttons.js'
import { Icon } from '../ui/Icon.js'
import { Link } from '../ui/Link.js'
import { Difficulty } from './gauges.js'
import { difficultyOf, puzzleNamed } from './puzzles.js'
import { useHasBeenSeen } from '../shell/useHasBeenSeen.js'

const FIRST_SHOWN = 12

interface ShelfProps {
  /** Tells it from the other shelves. */
  id: string
  title: string
  about: string
  /** The names of its puzzles, in order. */
  names: readonly string[]
  /** What stands opposite the title. */
  children?: ReactNode
}

/** A card of puzzles, each as a picture with its difficulty and whether it is solved. */
export function Shelf({ id, title, about, names, children }: ShelfProps): ReactElement {
  const words = useWords()
  const all = useProfile((state) => state.puzzles)
  const [count, setCount] = useKeptState(id, FIRST_SHOWN)
  const card = useRef<HTMLElement>(null)
  // The map has thousands of small balls, and only those in view need to be there.
  const isSeen = useHasBeenSeen(card)
  return (
    <section ref={card} className="lg-card lg-chapter" data-shelf={id}>
      <div>
        <h2>{title}</h2>
        <span className="lg-small">{children}</span>
        <p className="lg-small">{about}</p>
      </div>
      <ol>
        {names.slice(0, count).map((name, i) => {
          const puzzle = puzzleNamed(name)
          if (!puzzle) return null
          const difficulty = difficultyOf(name, puzzle, all)
          return (
            <li key={name}>
              <Link to={`puzzle/${name}`} data-solved={all[name]?.solved ? true : undefined}>
                <BoardPicture {...pictureOf(puzzle.options)} blank={!isSeen} />
                <span className="lg-place">
                  <span className="lg-hidden">{`${title} `}</span>
                  <span>{i + 1}</span>
                  <SolvedMark marks={all[name]} />
                </span>
                {difficulty > 0 && <Difficulty difficulty={difficulty} />}
              </Link>
            </li>
          )
        })}
      </ol>
      {names.length > count && (
        <Button onClick={() => setCount(3 * count)}>{words.showMore}</Button>
      )}
    </section>
  )
}

/** A star for a puzzle that was solved with no hint, and a tick for any other that was solved. */
export function SolvedMark({ marks }: { marks?: Marks }): ReactElement | undefined {
  const words = useWords()
  if (marks?.unaided) return <Icon name="star" label={words.solvedUnaided} />
  return marks?.solved ? <Icon name="tick" label={words.solved} /> : undefined
}
