// What the modes menu says of each mode.
import { formatRules } from '@lines/core'
import type { LinesProfile, LinesSavedGame } from '@lines/react/profile'
import type { Mode } from '../model/modes.js'
import { rankingOf, resultOfDay, sourceOf, sourceOfMode } from '../model/results.js'

/** How a player stands in one mode. */
export interface Progress {
  best: number
  /** The game that its board would show. */
  underWay?: LinesSavedGame
  /** The score of today's game, if the mode is daily and that has its result. */
  today?: number
}

/** How a player stands in a ready mode. Its best is the one that its board shows. */
export function progressIn(mode: Mode, profile: LinesProfile, today: string): Progress {
  const { results, unfinished } = profile.getState()
  const rules = formatRules(mode.rules)
  const leader = rankingOf(results, rules).find((game) => sourceOf(game) === sourceOfMode(mode))
  const best = Math.max(
    leader?.score ?? 0,
    mode.daily ? 0 : profile.bestOf({ mode: mode.path, rules }),
  )
  const day = mode.daily ? today : undefined
  const result = resultOfDay(results, day)
  if (result) return { best, today: result.score }
  const underWay = unfinished.find(
    (game) => game.mode === mode.path && game.rules === rules && game.day === day && !game.left,
  )
  return { best, underWay }
}
