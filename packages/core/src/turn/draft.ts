import type { Color } from '../rules/rules.js'
import type { Position } from './position.js'

/** A private copy of a position that a turn changes in place before anyone sees it. */
export type Draft = { -readonly [Key in keyof Position]: Position[Key] } & {
  board: (Color | null)[]
}

/**
 * A draft of the turn after this position.
 * Listing the fields gives every position the same object layout, which is faster than a spread.
 */
export function draftNextTurn(position: Position): Draft {
  return {
    rules: position.rules,
    seed: position.seed,
    board: position.board.slice(),
    next: position.next,
    score: position.score,
    turn: position.turn + 1,
    level: position.level,
    movesLeft: position.movesLeft === null ? null : position.movesLeft - 1,
    over: false,
    colorStream: position.colorStream,
    cellStream: position.cellStream,
  }
}
