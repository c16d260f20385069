import { formatRules, type Game } from '@lines/core'
import { useLinesState } from '@lines/react'
import type { LinesGameResult } from '@lines/react/profile'
import { rankEntries, type LinesTableEntry } from '@lines/react/scoreboard'
import { useMemo } from 'react'
import { counts, sourceOf, sourceOfMode, TOP } from '../model/results.js'
import { useProfile, useGame } from '../shell/context.js'
import type { ModeGame } from './modeGame.js'
import { scoreToBeat } from './scoreToBeat.js'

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
  // Not the whole state, which changes at each tick of a clock.
  const game = useLinesState(store, (state) => state.game)
  const best = useLinesState(store, (state) => state.best)
  const details = useLinesState(store, (state) => state.details)
  const results = useProfile((state) => state.results)
  const loaded = useProfile((state) => state.loaded)

  const { position } = game
  const { id = '' } = details
  const rules = formatRules(mode.rules)
  // The best come first, and the rest in batches that are not worth ranking one by one.
  const whole = loaded ? results : undefined
  const ranking = useMemo(
    () => rankEntries(whole ?? profile.getState().results, rules).slice(0, whole ? undefined : TOP),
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
  return {
    ...{ game, ranking, rival },
    results: whole,
    unread: loaded === 'failed',
    live: counted ? { id, score: position.score, turns: position.turn, assisted } : undefined,
    late: details.late === true,
    toBeat: value,
    ahead: ahead && loaded !== false,
  }
}
