import type { Color } from '@lines/core'
import type { ReactElement } from 'react'
import { LinesBall } from '../grid/LinesBall.js'
import type { BallLooks } from '../looks.js'
import { withEnglish, type LinesMessages } from '../messages.js'

/** The props of `<LinesNext>`. */
export interface LinesNextProps extends BallLooks {
  /** The balls to show: a position's `next`. */
  next: readonly { readonly color: Color }[]
  /** Replaces its spoken name and the names of the colours. */
  messages?: Partial<LinesMessages>
}

/** The preview, as a row of balls. */
export function LinesNext({ next, messages, symbols, renderBall }: LinesNextProps): ReactElement {
  const words = withEnglish(messages)
  const names = next.map(({ color }) => words[color])
  return (
    <span className="lines-next" role="img" aria-label={`${words.next}: ${names.join(', ')}`}>
      {next.map(({ color }, index) => (
        <LinesBall key={index + color} color={color} symbols={symbols} renderBall={renderBall} />
      ))}
    </span>
  )
}
