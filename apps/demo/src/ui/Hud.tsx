import type { Position } from '@lines/core'
import { LinesNext } from '@lines/react'
import type { ReactElement, ReactNode } from 'react'
import { useSettings } from '../state/settings.js'
import { useWords } from '../state/words.js'

interface HudProps {
  position: Position
  /** The figure at the far end, such as the best score. */
  last: { label: string; value: number; glowing?: boolean }
}

/** The figures over a board. */
export function Hud({
  position: { rules, score, level, movesLeft, next },
  last,
}: HudProps): ReactElement {
  const { board } = useWords()
  const { symbols } = useSettings()
  // A new element for each value plays its entrance, and is no shift of the old one.
  const figure = (value: number): ReactElement => <span key={value}>{board.number(value)}</span>
  const stat = (name: string, label: string, value: ReactNode): ReactElement => (
    <div data-stat={name}>
      <dt className="label">{label}</dt>
      <dd>{value}</dd>
    </div>
  )
  return (
    <dl className="hud" data-glowing={last.glowing || undefined}>
      {stat('score', board.score, figure(score))}
      {movesLeft !== null && stat('level', board.level, figure(level))}
      {rules.preview !== 'none' &&
        stat('next', board.next, <LinesNext next={next} messages={board} symbols={symbols} />)}
      {movesLeft !== null && stat('movesLeft', board.movesLeft, figure(movesLeft))}
      {stat('last', last.label, figure(last.value))}
    </dl>
  )
}
