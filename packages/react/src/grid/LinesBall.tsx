import type { Color } from '@lines/core'
import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { classes } from '../classes.js'
import type { BallLooks } from '../looks.js'
import { asPicture } from './naming.js'

/** The props of `<LinesBall>`, with any props of a `span`. */
export interface LinesBallProps
  extends BallLooks, Omit<ComponentPropsWithoutRef<'span'>, 'children'> {
  color: Color
  /** Draws a wild, which shows no `color`, always has its symbol, and is never drawn by `renderBall`. */
  wild?: boolean | undefined
  /** Its name for a screen reader. Without one, the ball is decoration. */
  label?: string | undefined
}

/** The props of a `<LinesBall wild>`, which needs no colour. */
export interface LinesWildProps extends Omit<LinesBallProps, 'color'> {
  wild: true
  color?: Color | undefined
}

/** One ball. It is `--lines-ball-width` wide, or as tall as a line of the text around it. */
export const LinesBall = forwardRef<HTMLSpanElement, LinesBallProps | LinesWildProps>(
  function LinesBall({ color, wild, label, symbols = true, renderBall, className, ...span }, ref) {
    const face = wild ? 'wild' : color
    const hostDraws = !wild && typeof renderBall === 'function'
    const ours = `lines-ball lines-sphere${symbols || wild ? ' lines-symbol' : ''}`
    return (
      <span
        {...asPicture(label || span['aria-label'])}
        part={`ball ${face}`}
        {...span}
        ref={ref}
        className={classes(hostDraws ? 'lines-ball' : ours, className)}
        data-ball={face}
      >
        {hostDraws && renderBall({ color })}
      </span>
    )
  },
)
