import { formatRules, type Game } from '@lines/core'
import { useLinesState } from '@lines/react'
import {
  entryId,
  rankEntries,
  type LinesEntry,
  type LinesResults,
  type LinesTableEntry,
} from '@lines/react/scoreboard'
import { useStore } from 'zustand'
import { attemptAt } from '../../model/attempt.js'
import { counts } from '../../model/counting.js'
import { sourceOf, sourceOfMode } from '../../model/results.js'
import { scoreToBeat } from '../../model/scoreToBeat.js'
import type { ModeGame } from '../../state/modeGame.js'

/** A game, and how it stands against the finished ones. */
export interface Standing {
  game: Game
  /** The finished games, once they have been read. */
  results?: LinesResults
  /** Those of the same rules, the best first. */
  ranking: LinesEntry[]
  /** The game as a row of the scoreboard, if it counts. */
  live?: LinesTableEntry
  /** The score to show opposite the player's. */
  toBeat: number
  ahead: boolean
  /** Whether a day's game was begun after its day. */
  late: boolean
}

/** How a mode's game stands. */
export function useStanding({ mode, ...playing }: ModeGame): Standing {
  // Not the whole state, which changes at each tick of a clock.
  const game = useLinesState(playing.store, (state) => state.game)
  const best = useLinesState(playing.store, (state) => state.best)
  const { results } = useStore(playing.results)
  const attempt = attemptAt(game.start.seed, useStore(playing.attempt).known)

  const { position } = game
  const entries = results?.entries ?? []
  const ranking = rankEntries(entries, formatRules(mode.rules))
  const counted = counts(mode, game, entries)
  const id = entryId(game, mode.day && counted ? 0 : attempt.attempt)
  const rival = ranking.find(
    (entry) => !(counted && entry.id === id) && sourceOf(entry) === sourceOfMode(mode),
  )
  const { value, ahead } = scoreToBeat({
    ...{ mode, position, counted },
    rival: Math.max(attempt.bestBefore, rival?.score ?? 0),
    best: Math.max(best, attempt.best),
  })
  const assisted = game.undos || attempt.hinted ? 1 : 0
  return {
    ...{ game, results, ranking },
    live: counted ? { id, score: position.score, turns: position.turn, assisted } : undefined,
    late: attempt.late === true,
    toBeat: value,
    ahead: ahead && results !== undefined,
  }
}
