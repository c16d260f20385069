import type { Game, Move } from '@lines/core'
import { useRef, type Ref } from 'react'
import { useChange } from '../effects.js'
import type { LinesMessages } from '../messages.js'
import { announceMove, announceTurn } from './announce.js'

/** A ref for the live region. It is written only when there is news, so nothing old is spoken again. */
export function useAnnouncer(
  game: Game,
  positionKey: string,
  hint: Move | null | undefined,
  messages: LinesMessages,
): Ref<HTMLDivElement> {
  const region = useRef<HTMLDivElement>(null)
  const { rules } = game.position
  const say = (text: string): void => region.current?.replaceChildren(text)

  useChange(positionKey, (previous) => {
    // The game that replaces a placeholder is part of the page's loading, and no news.
    if (previous) say(announceTurn(game, messages))
  })
  useChange(game.refusal, () => {
    if (game.refusal?.code === 'unreachable')
      say(announceMove(rules, game.refusal.move, messages.refused))
  })
  useChange(hint && `${hint.from}-${hint.to}`, () => {
    // Added, because a host may pass a hint with each new position, whose own news must be heard.
    if (hint) region.current?.append(` ${announceMove(rules, hint, messages.hint)}`)
  })
  return region
}
