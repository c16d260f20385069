import { formatRules, type Game } from '@lines/core'
import type { LinesGameResult } from '@lines/react/profile'
import type { LinesTableEntry } from '@lines/react/scoreboard'
import { useMemo } from 'react'
import { counts, rankingOf, sourceOf, sourceOfMode, TOP } from '../model/results.js'
import { useProfile, useGame } from '../shell/context.js'
import type { ModeGame } from './modeGame.js'
import { scoreToBeat } from './scoreToBeat.js'
import { usePageState } from './usePageState.js'

/** A game, and how it stands against the finished ones. */
export interface Standing {
  game: Game
  /** The finished games, once they have been read. */
  results?: readonly LinesGameResult[]
  /** Whether some of them could not be read. */
  unread: boolean
  /** Those of the same rules, the best first. Until all have been read, it has only the top. */
  ranking: LinesGameResult[]
  /** The game as a row of the scoreboard, if it counts. */
  live?: LinesTableEntry
  /** The score to show opposite the player's. */
  toBeat: number
  /** The best score of any other game of the mode. */
  rival: number
  ahead: boolean
  /** Whether a day's game was begun after its day. */
  late: boolean
}

/** How a mode's game stands. */
export function useStanding({ mode, store }: ModeGame): Standing {
  const { profile } = useGame().visit
  const { game, best, details } = usePageState(store)
  const results = useProfile((state) => state.results)
  const loaded = useProfile((state) => state.loaded)

  const { position } = game
  const { id = '' } = details
  const rules = formatRules(mode.rules)
  // The best come first, and the rest in batches that are not worth ranking one by one.
  const whole = loaded ? results : undefined
  const ranking = useMemo(
    () =>
      whole ? rankingOf(whole, rules) : rankingOf(profile.getState().results, rules).slice(0, TOP),
    [profile, whole, rules],
  )
  const counted = counts(mode, details, results)
  const leader = ranking.find(
    (entry) => !(counted && entry.documentId === id) && sourceOf(entry) === sourceOfMode(mode),
  )
  const bestBefore = mode.daily ? 0 : profile.bestOf({ mode: mode.path, rules, except: id })
  const rival = Math.max(bestBefore, leader?.score ?? 0)
  const { value, ahead } = scoreToBeat({ mode, position, counted, best, rival })
  const assisted = game.undos || details.hinted ? 1 : 0
  const { score, turn } = position
  const live = useMemo(
    (): LinesTableEntry | undefined => (counted ? { id, score, turns: turn, assisted } : undefined),
    [counted, id, score, turn, assisted],
  )
  return {
    ...{ game, ranking, rival, live },
    results: whole,
    unread: loaded === 'failed',
    late: details.late === true,
    toBeat: value,
    ahead: ahead && loaded !== false,
  }
}
