import type { ReviewedMove } from '@lines/coach'
import type { Rules } from '@lines/core'
import type { ReactElement } from 'react'
import { useKeptState, useWords } from '../shell/context.js'
import { Button } from '../ui/buttons.js'
import { Link } from '../ui/Link.js'
import { Verdict } from './Verdict.js'

const FIRST_SHOWN = 40

interface MoveListProps {
  moves: readonly ReviewedMove[]
  rules: Rules
  pathOf: (turn: number) => string
}

/** Every move in order, with its verdict and its cost. */
export function MoveList({ moves, rules, pathOf }: MoveListProps): ReactElement {
  const words = useWords()
  const [count, setCount] = useKeptState('moves', FIRST_SHOWN)
  return (
    <section className="lg-card">
      <h2 className="lg-label">{words.everyMove}</h2>
      <ol className="lg-move-list">
        {moves.slice(0, count).map((move) => (
          <li key={move.turn}>
            <Link to={pathOf(move.turn)}>
              <span className="lg-small">{`${words.board.number(move.turn)} `}</span>
              <Verdict {...{ move, rules }} />
            </Link>
          </li>
        ))}
      </ol>
      {moves.length > count && (
        <Button onClick={() => setCount(3 * count)}>{words.showMore}</Button>
      )}
    </section>
  )
}
