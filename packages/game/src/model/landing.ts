// Where a player arrives.
import type { LinesProfileState } from '@lines/react/profile'
import { dayOf } from './days.js'
import type { Offer } from './offer.js'
import { homePath, modeAt } from './routes.js'

/** A player who arrives. */
export interface Arrival extends Pick<LinesProfileState, 'unfinished' | 'playedAt'> {
  /** The address of the mode or stage that was last open. */
  last: string
  today: string
  offer: Offer
}

/** What the empty path opens: the game that was left half way, or else Today. A newcomer gets a board. */
export function landingPath(arrival: Arrival): string {
  const { unfinished, playedAt, last, today, offer } = arrival
  const home = homePath(last, offer)
  const mode = modeAt(home, offer)
  const left = unfinished.find((game) => !game.left && game.mode === (mode?.path ?? home))
  if (!left) return playedAt && offer.has('today') ? 'today' : home
  if (!left.day || left.day === today) return home
  // Another day's Daily is where the player left off only if nothing was played since.
  return left.date >= playedAt ? `${home}/${left.day}` : 'today'
}

/**
 * Whether a visit's first path is only where the player left off on an earlier day, as in a tab
 * that the browser has kept. The Daily is new each day, and a path that holds a game was sent.
 */
export function isLeftOver(path: string, { playedAt, last, today, offer }: Arrival): boolean {
  const mode = modeAt(path, offer)
  const isPlain = !mode || (!mode.daily && typeof mode.start !== 'string')
  return path === homePath(last, offer) && isPlain && dayOf(new Date(playedAt)) < today
}
