import { createGame, type Game, type GameOptions } from '@lines/core'

/** A game, with all that the store keeps about it. It is shown, saved and restored as one value. */
export interface GameEntry {
  readonly game: Game
  /** Whether its score may become the best. */
  readonly ranked: boolean
}

/** Picks out the options that say how a game starts. */
export function gameOptions({ rules, seed, board }: GameOptions): GameOptions {
  return { rules, seed, board }
}

/**
 * Starts a game from the `given` options, and the store's `own` for any that are left out. If
 * neither names rules and the store has no board, it keeps the rules of the `previous` game.
 */
export function deal(own: GameOptions, previous: Game, given: GameOptions = {}): GameEntry {
  const game = createGame({
    rules: given.rules ?? own.rules ?? (own.board ? undefined : previous.start.rules),
    seed: given.seed ?? own.seed,
    // The store's board might not fit other rules.
    board: given.board ?? (given.rules ? undefined : own.board),
  })
  return { game, ranked: !game.start.board }
}

/** An empty board of the right size, the same on a server and in a browser. */
export function placeholder(options: GameOptions): Game {
  const game = createGame({ ...gameOptions(options), seed: options.seed ?? 0 })
  const board = game.position.board.map(() => null)
  return { ...game, events: [], position: { ...game.position, board, next: [], over: false } }
}
