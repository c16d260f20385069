import { play, seek, type Game, type Move, type Position } from '@lines/core'
import { accountFor, type Account } from './cause.js'
import { valueAtAnyPace, viewIn } from './paces.js'
import type { Valuation } from './valuation.js'

/** One move of a game, judged by what its player could see. */
export interface ReviewedMove extends Valuation, Account {
  /** The move's number, from 1. It was played from `seek(game, turn - 1)`. */
  readonly turn: number
  readonly played: Move
}

/** Which moves to review. */
export interface ReviewOptions {
  /** The number of the first move to review, from 1, so that a stopped review can go on. */
  readonly from?: number | undefined
  /** A move to review in place of that one. The review then ends with it. */
  readonly instead?: Move | undefined
}

/**
 * Reviews a game up to its current turn. Each move is worked out only when it is asked for. A
 * tool's turn is left out, for the coach passes no verdict on one.
 * @throws RangeError if `from` is no move's number, or a move cannot be played.
 */
export function* review(
  game: Game,
  { from = 1, instead }: ReviewOptions = {},
): Generator<ReviewedMove, void, undefined> {
  if (!Number.isInteger(from) || from < 1)
    throw new RangeError(`from must be a move's number, counted from 1, not ${from}.`)
  if (from > game.position.turn) return
  let { position } = seek(game, from - 1)
  for (const played of instead ? [instead] : game.moves.slice(from - 1, game.position.turn)) {
    const turn = play(position, played)
    if (!turn.ok)
      throw new RangeError(`Move ${position.turn + 1} cannot be played. ${turn.message}`)
    if (!played.tool) yield reviewMove(game, position, played)
    position = turn.position
  }
}

function reviewMove(game: Game, position: Position, played: Move): ReviewedMove {
  const valuation = valueAtAnyPace(game, position, played)
  const account = accountFor(viewIn(game, position), played, valuation)
  return { turn: position.turn + 1, played, ...valuation, ...account }
}
