import type { Color } from '@lines/core'
import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { classes } from '../classes.js'
import type { BallLooks } from '../looks.js'

/** The props of `<LinesBall>`, with any props of a `span`. */
export interface LinesBallProps
  extends BallLooks, Omit<ComponentPropsWithoutRef<'span'>, 'children'> {
  color: Color
  /** Its name for a screen reader. Without one, the ball is decoration. */
  label?: string | undefined
}

/** One ball. It is `--lines-ball-width` wide, or as tall as a line of the text around it. */
export const LinesBall = forwardRef<HTMLSpanElement, LinesBallProps>(function LinesBall(
  { color, label, symbols = true, renderBall, className, ...span },
  ref,
) {
  const hostDraws = typeof renderBall === 'function'
  const name = label || span['aria-label']
  return (
    <span
      {...(name ? { role: 'img', 'aria-label': name } : { 'aria-hidden': true })}
      part={`ball ${color}`}
      {...span}
      ref={ref}
      className={classes(
        hostDraws ? 'lines-ball' : `lines-ball lines-sphere${symbols ? ' lines-symbol' : ''}`,
        className,
      )}
      data-ball={color}
    >
      {hostDraws && renderBall({ color })}
    </span>
  )
})
