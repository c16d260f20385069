import type { PublicGame } from '@lines/core'
import { useEffect, useState, type ReactElement, type RefObject } from 'react'
import { useChange, useOnHide } from '../effects.js'
import type { GridMessages } from '../gridMessages.js'
import { later } from '../timers.js'
import { levelChanges } from './announce.js'

// Time to read, which neither `speed` nor `motion` changes. The fade in grid.css is as long.
const NOTICE_MS = 2200

/** Words over the grid for a new level or a blocked move. The live region speaks them, so they are hidden from it. */
export function useNotice(
  grid: RefObject<Element | null>,
  game: PublicGame,
  positionKey: string,
  messages: GridMessages,
): ReactElement | null {
  const { position, refusal } = game
  // The game as it was when there was something to say.
  const [cause, setCause] = useState<PublicGame>()

  useChange(positionKey, (previous) => {
    if (previous && game.events.some((event) => event.type === 'level')) setCause(game)
  })
  useChange(refusal, () => {
    if (refusal?.code === 'unreachable') setCause(game)
  })
  useEffect(() => cause && later(grid.current, NOTICE_MS, () => setCause(undefined)), [cause, grid])
  useOnHide(() => setCause(undefined))

  if (cause?.refusal) {
    if (refusal?.code !== 'unreachable') return null
    // It stands at the edge that is farther from the cell that was picked.
    const edge = refusal.move.to < position.board.length / 2 ? 'bottom' : 'top'
    return (
      <div className="lines-blocked" data-edge={edge} dir="auto" aria-hidden>
        {messages.blocked}
      </div>
    )
  }
  if (cause?.position.level !== position.level) return null
  return (
    <div key={position.level} className="lines-banner" dir="auto" aria-hidden>
      <div>{messages.levelUp(position.level)}</div>
      <small>{levelChanges(position.rules, position.level, messages).join(' · ')}</small>
    </div>
  )
}
