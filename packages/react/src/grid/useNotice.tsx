import type { Cell, PublicGame } from '@lines/core'
import { useEffect, useState, type ReactElement, type RefObject } from 'react'
import { useChange, useOnHide } from '../effects.js'
import type { GridMessages } from '../gridMessages.js'
import type { ShownGame } from '../playback/shownGame.js'
import { later } from '../timers.js'
import { levelChanges } from './announce.js'
import type { Prompt } from './useToolAim.js'

// Time to read, which neither `speed` nor `motion` changes. The fade in grid.css is as long.
const NOTICE_MS = 2200

/** Words over the grid for a new level, a tool in hand, or a move that is blocked, waits or was not played. The live region speaks them, so they are hidden from it. */
export function useNotice(
  grid: RefObject<Element | null>,
  game: ShownGame,
  positionKey: string,
  prompt: Prompt | undefined,
  messages: GridMessages,
): ReactElement | null {
  const { position, refusal, notice } = game
  // The game as it was when there was something to say.
  const [cause, setCause] = useState<PublicGame>()

  useChange(positionKey, (previous) => {
    if (previous && game.events.some((event) => event.type === 'level')) setCause(game)
  })
  useChange(refusal, () => {
    if (refusal?.code === 'unreachable') setCause(game)
  })
  useEffect(() => cause && later(grid.current, NOTICE_MS, () => setCause(undefined)), [cause, grid])
  const [read, setRead] = useState<Prompt>()
  useEffect(() => prompt && later(grid.current, NOTICE_MS, () => setRead(prompt)), [prompt, grid])
  useOnHide(() => setCause(undefined))

  // It stands at the edge that is farther from the cell.
  const about = (cell: Cell, text: string): ReactElement => {
    const edge = cell < position.board.length / 2 ? 'bottom' : 'top'
    return (
      <div className="lines-blocked" data-edge={edge} dir="auto" aria-hidden>
        {text}
      </div>
    )
  }
  if (prompt && prompt !== read) return about(prompt.cell, messages[prompt.says])
  if (cause?.refusal && refusal?.code === 'unreachable')
    return about(refusal.move.to, messages.blocked)
  if (notice) return about(notice.cell, messages[notice.says])
  if (cause?.refusal || cause?.position.level !== position.level) return null
  return (
    <div key={position.level} className="lines-banner" dir="auto" aria-hidden>
      <div>{messages.levelUp(position.level)}</div>
      <small>{levelChanges(position.rules, position.level, messages).join(' · ')}</small>
    </div>
  )
}
