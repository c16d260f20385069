import { checkOptions, createGame, encodeGame, type Game } from '@lines/core'
import type { GameEntry } from './dealing.js'

/** The best score for each set of rules. Scores only ever rise. */
export interface Bests {
  /** The best under this game's rules, or 0. */
  of: (game: Game) => number
  /** Counts a game's score, if the game is ranked. */
  record: (entry: GameEntry) => void
  /** Takes the higher scores from a stored `all()`, and skips any value that is not a score. */
  merge: (stored: unknown) => void
  /** Every best by its `bestKey`, as it is stored. */
  all: () => Record<string, number>
}

/** Creates a table with no scores in it. */
export function createBests(): Bests {
  const scores = new Map<string, number>()
  const raise = (key: string, score: number): void => {
    if (score > (scores.get(key) ?? 0)) scores.set(key, score)
  }
  return {
    of: (game) => scores.get(bestKey(game)) ?? 0,
    record({ game, ranked }) {
      if (ranked) raise(bestKey(game), game.position.score)
    },
    merge(stored) {
      for (const [key, score] of Object.entries(Object(stored) as Record<string, number>))
        if (Number.isSafeInteger(score)) raise(key, score)
    },
    all: () => Object.fromEntries(scores),
  }
}

// Making a key deals a game, which is too slow to do at every pick.
const keys = new WeakMap<Game['start'], string>()

/** Names a game's rules by the record of an unplayed game, which is the same in every release. */
function bestKey({ start }: Game): string {
  const options = { rules: start.rules, seed: 0 }
  // Some rules can only start from a given board. Such games are never ranked, and need no name.
  const key = keys.get(start) ?? (checkOptions(options).ok ? encodeGame(createGame(options)) : '')
  keys.set(start, key)
  return key
}
