import type { Position } from '@lines/core'
import type { ReactElement, ReactNode } from 'react'
import type { BallLooks } from '../looks.js'
import type { LinesMessages } from '../messages.js'
import { LinesNext } from './LinesNext.js'

interface HudProps extends BallLooks {
  position: Position
  best: number
  messages: LinesMessages
}

/** The figures above the grid: score, level, preview, moves left and best. */
export function Hud({ position, best, messages, ...looks }: HudProps): ReactElement {
  const { rules, score, level, movesLeft, next } = position
  const stat = (
    name: 'score' | 'level' | 'next' | 'movesLeft' | 'best',
    value: ReactNode,
  ): ReactElement => (
    <div className="lines-stat" data-stat={name}>
      <dt className="lines-label">{messages[name]}</dt>
      <dd className="lines-value">{typeof value === 'number' ? messages.number(value) : value}</dd>
    </div>
  )
  return (
    <dl className="lines-hud">
      {stat('score', score)}
      {movesLeft !== null && stat('level', level)}
      {rules.preview !== 'none' &&
        stat('next', <LinesNext next={next} messages={messages} {...looks} />)}
      {movesLeft !== null && stat('movesLeft', movesLeft)}
      {stat('best', best)}
    </dl>
  )
}
