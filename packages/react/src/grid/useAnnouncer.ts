import type { PublicGame, Move } from '@lines/core'
import { useRef, type Ref } from 'react'
import { useChange, useLayoutEffect } from '../effects.js'
import type { GridMessages } from '../gridMessages.js'
import { announceMove, announceTurn, joinSentences } from './announce.js'

/** A ref for the live region. It is written only when there is news, so nothing old is spoken again. */
export function useAnnouncer(
  game: PublicGame,
  positionKey: string,
  hint: Move | null | undefined,
  paused: boolean,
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
    region.current?.replaceChildren(joinSentences(news.current))
  }

  useChange(positionKey, (previous) => {
    // The game that replaces a placeholder is part of the page's loading, and no news.
    if (previous) say(announceTurn(game, messages))
  })
  useChange(game.refusal, () => {
    if (game.refusal?.code === 'unreachable')
      say(announceMove(rules, game.refusal.move, messages.refused))
  })
  useChange(hint && `${hint.from}-${hint.to}`, () => {
    if (hint) say(announceMove(rules, hint, messages.hint))
  })
  // It also takes the last turn's balls out of the region.
  useChange(paused, () => say(paused ? messages.paused : ''))
  return region
}
