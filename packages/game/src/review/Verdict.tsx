import type { ReviewedMove } from '@lines/coach'
import { formatMove, type Rules } from '@lines/core'
import type { ReactElement } from 'react'
import { useSentences } from '../shell/coach.js'
import { useWords } from '../shell/context.js'
import { isCostly } from './summary.js'

/** A move by its name, with its verdict and what it cost. */
export function Verdict({ move, rules }: { move: ReviewedMove; rules: Rules }): ReactElement {
  const words = useWords()
  const { verdicts } = useSentences()
  const { played, verdict, cost } = move
  return (
    <>
      <span className="lg-move-name">{`${formatMove(rules, played)} `}</span>
      <span data-verdict={verdict}>{`${verdicts[verdict]} `}</span>
      {isCostly(move) && (
        <span className="lg-cost">
          {words.costs[cost.unit](Math.max(1, Math.round(cost.amount)))}
        </span>
      )}
    </>
  )
}
