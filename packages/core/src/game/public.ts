import { isCell, type Cell, type Move } from '../board/board.js'
import type { Chance } from '../turn/chance.js'
import { withPieceFields } from '../turn/draft.js'
import { eventOf } from '../turn/refusal.js'
import type { Position } from '../turn/position.js'
import { select, type Game } from './game.js'

/** What a player sees of a position: all but its seed and its streams of chance. */
export type PublicPosition = Omit<Position, 'seed' | keyof Chance>

/** What a player sees of a game: enough to draw it, and too little to play it. Any `Game` is one. */
export interface PublicGame extends Pick<Game, 'events' | 'selected' | 'refusal' | 'expired'> {
  readonly position: PublicPosition
}

/** The part of a game that a server which keeps the seed may send to the player. */
export function publicView({ position, events, selected, refusal, expired }: Game): PublicGame {
  const seen = publicPosition(position)
  return { position: seen, events, selected, refusal, ...(expired && { expired }) }
}

/** What a player sees of a position. */
export function publicPosition(position: PublicPosition): PublicPosition {
  // Each field is named, so that one added later is secret until it is listed.
  const { rules, board, next, score, turn, level, movesLeft, over, outcome } = position
  const seen = { rules, board, next, score, turn, level, movesLeft, over }
  return withPieceFields(outcome ? { ...seen, outcome } : seen, position)
}

/**
 * `pick` for a client that has no seed. It selects, deselects and refuses as `pick` does. A legal
 * move is not played but returned, for the server to play, and its ball is let go.
 */
export function pickPublic(
  game: PublicGame,
  cell: Cell | null,
): { readonly game: PublicGame; readonly move: Move | null } {
  const { position, selected } = game
  const selecting = (ball: Cell | null) => ({ game: select(game, ball), move: null })
  if (cell === null || cell === selected || position.over || game.expired) return selecting(null)
  if (isCell(position, cell) && position.board[cell]) return selecting(cell)
  if (selected === null) return selecting(null)

  const move = { from: selected, to: cell }
  const first = eventOf(position, move)
  if (!('code' in first)) return { game: select(game, null), move }
  return { game: { ...game, refusal: { code: first.code, move } }, move: null }
}
