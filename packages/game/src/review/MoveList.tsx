import type { Game } from '@lines/core'
import type { ReviewState } from '@lines/react/coach'
import type { ReactElement } from 'react'
import { nameOfMove } from '../model/nameOfMove.js'
import { useKeptState, useWords } from '../shell/context.js'
import { Button } from '../ui/buttons.js'
import { Link } from '../ui/Link.js'
import { Verdict } from './Verdict.js'

const FIRST_SHOWN = 40

interface MoveListProps {
  whole: Game
  review: ReviewState
  pathOf: (turn: number) => string
}

/** Every move in order, with its verdict and its cost. A tool's turn has neither. */
export function MoveList({ whole, review, pathOf }: MoveListProps): ReactElement {
  const words = useWords()
  const [count, setCount] = useKeptState('moves', FIRST_SHOWN)
  const { rules, turn: turns } = whole.position
  const reviewed = new Map(review.moves.slice(0, count).map((move) => [move.turn, move]))
  const reached = review.status === 'done' ? turns : review.moves.at(-1)!.turn
  return (
    <section className="lg-card">
      <h2 className="lg-label">{words.everyMove}</h2>
      <ol className="lg-move-list">
        {whole.moves.slice(0, Math.min(count, reached)).map((played, i) => {
          const move = reviewed.get(i + 1)
          return (
            <li key={i}>
              <Link to={pathOf(i + 1)}>
                <span className="lg-small">{`${words.board.number(i + 1)} `}</span>
                {move ? (
                  <Verdict {...{ move, rules }} />
                ) : (
                  <span className="lg-tool-name">{nameOfMove(rules, played, words)}</span>
                )}
              </Link>
            </li>
          )
        })}
      </ol>
      {reached > count && <Button onClick={() => setCount(3 * count)}>{words.showMore}</Button>}
    </section>
  )
}
