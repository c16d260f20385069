import type { Color } from '@lines/core'
import {
  forwardRef,
  useContext,
  useImperativeHandle,
  useRef,
  type ComponentPropsWithoutRef,
} from 'react'
import { classes } from '../classes.js'
import { useChange } from '../effects.js'
import { LinesBall } from '../grid/LinesBall.js'
import { faceOf } from '../playback/pieces.js'
import type { BallLooks } from '../looks.js'
import { withEnglish, type LinesWords } from '../messages.js'
import { playReply } from '../playback/animate.js'
import { useMotion } from '../playback/useMotion.js'
import { BoardLooks } from './boardLooks.js'

/** The props of `<LinesNext>`, with any props of a `span`. */
export interface LinesNextProps
  extends BallLooks, Omit<ComponentPropsWithoutRef<'span'>, 'children'> {
  /** The balls to show: a position's `next`. */
  next: readonly { readonly color: Color; readonly wild?: boolean | undefined }[]
  /** Replaces its spoken name and the names of the colours. */
  messages?: LinesWords | undefined
}

/** The preview, as a row of balls. */
export const LinesNext = forwardRef<HTMLSpanElement, LinesNextProps>(function LinesNext(
  { next, messages, symbols, renderBall, className, ...span },
  ref,
) {
  const words = withEnglish(messages)
  const names = next.map((ball) => words[faceOf(ball)])

  const row = useRef<HTMLSpanElement>(null)
  useImperativeHandle(ref, () => row.current!, [])
  const motion = useMotion(useContext(BoardLooks).motion, row)
  useChange(next.map(faceOf).join(), () =>
    motion === 'full' ? playReply(row.current!, 'fade', 300, 400) : undefined,
  )
  return (
    <span
      role="img"
      aria-label={`${words.next}: ${names.join(', ')}`}
      {...span}
      ref={row}
      className={classes('lines-next', className)}
      data-count={next.length}
    >
      {next.map(({ color, wild }, index) => (
        <LinesBall key={index} {...{ color, wild, symbols, renderBall }} />
      ))}
    </span>
  )
})
