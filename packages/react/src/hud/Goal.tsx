import type { Goal as GoalRule, PublicPosition } from '@lines/core'
import type { ReactElement } from 'react'
import { LinesBall } from '../grid/LinesBall.js'
import type { BallLooks } from '../looks.js'
import type { AllMessages } from '../messages.js'
import { isPlaceholder } from '../store/dealing.js'
import { LinesStat } from './LinesStat.js'

interface GoalProps extends BallLooks {
  goal: GoalRule
  position: PublicPosition
  messages: AllMessages
}

/** The HUD's figure for a goal: the score out of the one to reach, or the balls still to clear. */
export function Goal({ goal, position, messages, symbols, renderBall }: GoalProps): ReactElement {
  const { score, board, outcome } = position

  function drawProgress(): ReactElement {
    if ('score' in goal)
      return (
        <>
          <span key={score}>{`${messages.number(score)}/${messages.number(goal.score)}`}</span>
          <progress value={score} max={goal.score} aria-hidden />
        </>
      )
    const color = goal.clear === 'board' ? undefined : goal.clear
    const count = board.filter((ball) => (color ? ball === color : ball)).length
    const text = outcome === 'goal' ? '✓' : isPlaceholder(position) ? '' : messages.toClear(count)
    return (
      <>
        <span key={text}>{text}</span>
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
