import type { ReviewedMove } from '@lines/coach'
import { formatMove, type Move, type Position } from '@lines/core'
import type { ReactElement } from 'react'
import { useWords } from '../shell/context.js'
import { BoardPicture, pictureOf } from '../ui/BoardPicture.js'
import { imagine } from '../model/imagine.js'

/** The played move with any clear that it set up, or the coach's. */
export function lineOf(move: ReviewedMove, whose: 'played' | 'best'): Move[] {
  const next = whose === 'played' ? move.followUp : move.bestFollowUp
  return next ? [move[whose], next.move] : [move[whose]]
}

/** Where the played move and the coach's lead, side by side. */
export function Outcomes(props: { position: Position; move: ReviewedMove }): ReactElement {
  const { position, move } = props
  const words = useWords()
  return (
    <section className="lg-card lg-outcomes">
      {(['played', 'best'] as const).map((whose) => {
        const line = lineOf(move, whose)
        const end = imagine(position, line).at(-1)!.position
        const points = end.score - position.score
        return (
          <div key={whose} data-tone={whose === 'best' ? 'good' : 'bad'}>
            <h2 className="lg-label">{words.outcomes[whose]}</h2>
            <BoardPicture {...pictureOf(end)} />
            <p className="lg-small">
              <span>{line.map((each) => formatMove(position.rules, each)).join(', ')}</span>
              {points > 0 && <b>{` +${words.board.number(points)}`}</b>}
            </p>
          </div>
        )
      })}
    </section>
  )
}
