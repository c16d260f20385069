import { formatCell, type Cell, type Move, type Tool } from '@lines/core'
import { useRef, type Ref } from 'react'
import { useChange, useLayoutEffect } from '../effects.js'
import type { GridMessages } from '../gridMessages.js'
import type { ShownGame } from '../playback/shownGame.js'
import { later } from '../timers.js'
import { announceAim, announceMove, announceTurn, joinSentences } from './announce.js'
import type { Prompt } from './useToolAim.js'

// Longer than a turn of the slowest replay.
const REST_MS = 2000

interface Announced {
  game: ShownGame
  /** Changes when the position does. */
  positionKey: string
  hint: Move | null | undefined
  tool: Tool | undefined
  aim: Cell
  prompt: Prompt | undefined
  paused: boolean
  /** Whether the turns are not the listener's own, and so may come faster than they can be read. */
  isWatched: boolean
}

/**
 * A ref for the live region. It is written only when there is news, so nothing old is spoken again.
 * Of a run of watched turns it speaks the first, and the one at which they come to rest.
 */
export function useAnnouncer(
  { game, positionKey, hint, tool, aim, prompt, paused, isWatched }: Announced,
  messages: GridMessages,
): Ref<HTMLDivElement> {
  const region = useRef<HTMLDivElement>(null)
  const { rules } = game.position
  // The region is read whole, so it holds the news of one render and nothing older.
  const news = useRef<string[]>([])
  useLayoutEffect(() => {
    news.current = []
  })
  function say(text: string): void {
    news.current.push(text)
    write(region.current, joinSentences(news.current))
  }

  // Set during a run of watched turns.
  const cancelRest = useRef<() => void>(undefined)
  function endRun(): void {
    cancelRest.current?.()
    cancelRest.current = undefined
  }
  // A board that is hidden and shown again has nothing to say.
  useLayoutEffect(() => {
    const element = region.current
    return () => (endRun(), write(element, ''))
  }, [])

  useChange(positionKey, (previous) => {
    // The game that replaces a placeholder is part of the page's loading, and no news.
    if (!previous) return
    // A move that was sent is no turn yet, and one that went back never was.
    if (game.sent || game.notice) return
    const text = announceTurn(game, messages)
    const waits = isWatched && cancelRest.current
    endRun()
    if (!waits) say(text)
    if (isWatched)
      cancelRest.current = later(region.current, REST_MS, () => {
        endRun()
        if (waits) write(region.current, text)
      })
  })
  useChange(game.refusal, () => {
    if (game.refusal?.code === 'unreachable')
      say(announceMove(rules, game.refusal.move, messages.refused))
  })
  useChange(game.notice, () => {
    if (game.notice) say(messages[game.notice.says])
  })
  useChange(hint && `${hint.from}-${hint.to}-${hint.tool}`, () => {
    if (hint?.tool) say(messages.ballAt(messages[hint.tool], formatCell(rules, hint.to)))
    else if (hint) say(announceMove(rules, hint, messages.hint))
  })
  useChange(aim, () => {
    if (tool && aim >= 0) say(announceAim(game.position, tool, aim, messages))
  })
  useChange(prompt, () => {
    if (prompt && !news.current.includes(messages[prompt.says])) say(messages[prompt.says])
  })
  // It also takes the last turn's balls out of the region.
  useChange(paused, () => (endRun(), say(paused ? messages.paused : '')))
  return region
}

/** A screen reader passes over words that have not changed, so a repeat gets a space that it cannot hear. */
function write(region: Element | null, text: string): void {
  if (region) region.textContent = text && text === region.textContent ? `${text}\u00a0` : text
}
