import type { Color } from '@lines/core'
import { LinesBoard, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import type { ReactElement } from 'react'

const fruit: Partial<Record<Color, string>> = {
  green: '🥝',
  blue: '🫐',
  orange: '🍊',
  red: '🍓',
  purple: '🍇',
  cyan: '🍌',
}

// A screen reader should name what the eye sees.
const names = {
  green: 'kiwi',
  blue: 'blueberry',
  orange: 'orange',
  red: 'strawberry',
  purple: 'grapes',
  cyan: 'banana',
}

// A ball is a container, so `cqi` sizes its content at any size of board.
const renderBall = ({ color }: { color: Color }): ReactElement => (
  <span style={{ fontSize: '85cqi' }}>{fruit[color]}</span>
)

/** `renderBall` changes only the looks: every animation still plays. */
export function Emoji(looks: LinesLooks): ReactElement {
  return <LinesBoard {...looks} rules={{ opening: 14 }} renderBall={renderBall} messages={names} />
}
