import type { Color } from '@lines/core'
import type { ReactElement } from 'react'
import type { BallLooks } from '../looks.js'

/** The props of `<LinesBall>`. */
export interface LinesBallProps extends BallLooks {
  color: Color
  /** Its name for a screen reader. Without one, the ball is decoration. */
  label?: string
}

/** One ball. It is `--lines-ball-width` wide, or as tall as a line of the text around it. */
export function LinesBall({
  color,
  label,
  symbols = true,
  renderBall,
}: LinesBallProps): ReactElement {
  const hostDraws = typeof renderBall === 'function'
  return (
    <span
      className={
        hostDraws ? 'lines-ball' : `lines-ball lines-sphere${symbols ? ' lines-symbol' : ''}`
      }
      data-ball={color}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      {hostDraws && renderBall({ color })}
    </span>
  )
}
