import type { PublicGame } from '@lines/core'
import { useEffect, useState, type ReactElement } from 'react'
import { useChange } from '../effects.js'
import type { GridMessages } from '../gridMessages.js'
import { levelChanges } from './announce.js'

// Time to read, which neither `speed` nor `motion` changes. The fade in grid.css is as long.
const NOTICE_MS = 2200

/** Words over the grid for a new level or a blocked move. The live region speaks them, so they are hidden from it. */
export function useNotice(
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
  useEffect(() => {
    if (!cause) return undefined
    const timer = setTimeout(() => setCause(undefined), NOTICE_MS)
    return () => clearTimeout(timer)
  }, [cause])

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
