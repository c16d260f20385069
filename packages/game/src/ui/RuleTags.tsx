import type { Rules } from '@lines/core'
import { groupSize } from '@lines/core/kernel'
import type { ReactElement } from 'react'
import { isPointEach } from '../model/describePay.js'
import { useWords } from '../shell/context.js'

/** What clears in a puzzle or a stage, which differs from one to the next, and what it scores if that matters. */
export function RuleTags({ rules }: { rules: Rules }): ReactElement {
  const words = useWords()
  const { shape = 'lines', diagonals, goal } = rules
  const size = groupSize(rules)
  const tags = [
    shape === 'lines' ? words.linesOf(size) : words.board.howToClear(shape, size, false),
    shape === 'lines' && (diagonals ? words.withDiagonals : words.noDiagonals),
    goal && 'score' in goal && isPointEach(rules) && words.pointEach,
  ]
  return (
    <p className="lg-rule-tags">{tags.map((tag) => tag && <span key={tag}>{`${tag} `}</span>)}</p>
  )
}
