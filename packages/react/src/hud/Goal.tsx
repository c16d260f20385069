import type { Goal as GoalRule, PublicPosition } from '@lines/core'
import { cellsToClear } from '@lines/core/kernel'
import type { ReactElement } from 'react'
import { LinesBall } from '../grid/LinesBall.js'
import { LinesPiece } from '../grid/LinesPiece.js'
import type { BallLooks } from '../looks.js'
import type { AllMessages } from '../messages.js'
import { isPlaceholder } from '../store/dealing.js'
import { LinesStat } from './LinesStat.js'

interface GoalProps extends BallLooks {
  goal: GoalRule
  position: PublicPosition
  messages: AllMessages
}

/** The HUD's figure for a goal: the score out of the one to reach, or what is still to clear. */
export function Goal({ goal, position, messages, symbols, renderBall }: GoalProps): ReactElement {
  const { score, outcome } = position

  function drawProgress(): ReactElement {
    if ('score' in goal)
      return (
        <>
          <span key={score}>{`${messages.number(score)}/${messages.number(goal.score)}`}</span>
          <progress value={score} max={goal.score} aria-hidden />
        </>
      )
    const { clear } = goal
    const isPiece = clear === 'marks' || clear === 'stones'
    const piece = isPiece && (clear === 'marks' ? 'mark' : 'stone')
    const color = !isPiece && clear !== 'board' && clear
    const count = cellsToClear(position, clear).length
    const text = outcome === 'goal' ? '✓' : isPlaceholder(position) ? '' : messages.toClear(count)
    return (
      <>
        <span key={text}>{text}</span>
        {piece && <LinesPiece piece={piece} label={messages[piece]} />}
        {color && (
          <LinesBall
            color={color}
            label={messages[color]}
            symbols={symbols}
            renderBall={renderBall}
          />
        )}
      </>
    )
  }
  return (
    <LinesStat name="goal" label={messages.goal}>
      {drawProgress()}
    </LinesStat>
  )
}
