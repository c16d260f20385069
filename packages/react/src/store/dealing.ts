import {
  checkOptions,
  createGame,
  type Game,
  type GameOptions,
  type PublicPosition,
} from '@lines/core'
import type { GameEntry } from '../saves/saver.js'

// Even secret rules take this one.
const ANY_SEED = '0'.repeat(64)

/** Picks out the options that say how a game starts. */
export function gameOptions({ rules, seed, board }: GameOptions): GameOptions {
  return { rules, seed, board }
}

/**
 * Starts a game from the `given` options, and the store's `own` for any that are left out. If
 * neither names rules and the store has no board, it keeps the rules of the `previous` game, and
 * its board too if those rules cannot start without one.
 */
export function deal(own: GameOptions, previous: Game, given: GameOptions = {}): GameEntry {
  const { rules, board } = previous.start
  const kept: GameOptions =
    (given.rules ?? own.rules ?? own.board)
      ? own
      : { rules, board: checkOptions({ rules }).ok ? undefined : board }
  const game = createGame({
    rules: given.rules ?? kept.rules,
    seed: given.seed ?? own.seed,
    // The store's board might not fit other rules.
    board: given.board ?? (given.rules ? undefined : kept.board),
  })
  return newTry(game, !game.start.board)
}

/** A game that has not been saved, as a try of its own. */
export function newTry(game: Game, ranked: boolean, secondsUsed = 0): GameEntry {
  return { game, secondsUsed, details: { ranked, hinted: false } }
}

/** An empty board of the right size, the same on a server and in a browser. */
export function placeholder(options: GameOptions): Game {
  const game = createGame({ ...gameOptions(options), seed: options.seed ?? ANY_SEED })
  const board = game.position.board.map(() => null)
  const position = { ...game.position, board, next: [], over: false }
  delete position.outcome
  return { ...game, events: [], position }
}

/** Whether a position only stands in for a game. A board that was cleared by play does not. */
export function isPlaceholder({ turn, board }: PublicPosition): boolean {
  return turn === 0 && !board.some(Boolean)
}
