import { isCell, isMove, type Cell, type Move } from '../board/board.js'
import {
  checkOptions,
  resolveOptions,
  type CheckedOptions,
  type GameOptions,
} from '../turn/options.js'
import type { RefusalCode } from '../turn/refusal.js'
import { play } from '../turn/play.js'
import type { Position, TurnEvent } from '../turn/position.js'
import { firstTurn } from '../turn/start.js'

/** A position with its selection and its history: plain data that survives JSON. */
export interface Game {
  /** The options that start this game again. */
  readonly start: CheckedOptions & { readonly seed: string }
  /** Every move, undone ones too. The first `position.turn` of them have been played. */
  readonly moves: readonly Move[]
  readonly position: Position
  /** What led to this position: the opening, a move or a redo. Empty after an undo, a seek or a read. */
  readonly events: readonly TurnEvent[]
  /** The cell of the selected ball. */
  readonly selected: Cell | null
  /** Set by a refused move, and cleared by the next action. */
  readonly refusal: { readonly code: RefusalCode; readonly move: Move } | null
  /** How many times `undo` has taken a move back. */
  readonly undos: number
  /** Set by `expire`. It stays set while an earlier turn is viewed, so play cannot go on from there. */
  readonly expired?: true
  /** Earlier positions that keep `seek` quick. Their spacing is not part of the API. */
  readonly checkpoints: readonly Position[]
}

/** Turns between checkpoints, which bounds the moves that one undo replays. */
export const CHECKPOINT_TURNS = 256

/**
 * A new game. With no seed, it draws a random one.
 * @throws RangeError if the options are invalid. Use `checkOptions` for those that a person typed.
 */
export function createGame(options?: GameOptions): Game {
  const resolved = resolveOptions(options)
  const { position, events } = firstTurn(resolved)
  const start = { ...resolved, seed: position.seed }
  return {
    start,
    moves: [],
    position,
    events,
    selected: null,
    refusal: null,
    undos: 0,
    checkpoints: [position],
  }
}

/**
 * The meaning of a click, a tap or Enter: select a ball, deselect it, or move it to an empty cell.
 * `null` deselects. A pick that changes nothing returns the same object.
 */
export function pick(game: Game, cell: Cell | null): Game {
  const { position, selected } = game
  if (cell === null || cell === selected || position.over || game.expired) return select(game, null)
  if (isCell(position, cell) && position.board[cell]) return select(game, cell)
  return selected === null ? select(game, null) : makeMove(game, { from: selected, to: cell })
}

/** What a refusal holds in place of a value that is no move. It is off every board, and no pass. */
const NO_MOVE: Move = { from: -2, to: -2 }

/** Plays a move in place of any undone ones. Whatever cannot be played only sets `refusal`. */
export function makeMove(game: Game, given: Move): Game {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const move = isMove(given)
    ? { from: given.from + 0, to: given.to + 0, ...(given.tool && { tool: given.tool }) }
    : NO_MOVE
  if (game.expired) return { ...game, refusal: { code: 'game-over', move } }
  const result = play(game.position, move)
  if (!result.ok) return { ...game, refusal: { code: result.code, move } }

  const { position, events } = result
  const { turn } = game.position
  // Copied once, for that is most of what a move costs in a very long game.
  const moves = (turn < game.moves.length ? game.moves.slice(0, turn) : game.moves).concat([move])
  const checkpoints = game.checkpoints.slice(0, Math.ceil(position.turn / CHECKPOINT_TURNS))
  if (position.turn % CHECKPOINT_TURNS === 0) checkpoints.push(position)
  return { ...select(game, null), moves, position, events, checkpoints }
}

/**
 * Whether a game has the rules, seed and board that are given. If you give rules or a seed but no
 * board, a game that began from a set-up board does not match.
 */
export function startsFrom({ start }: Game, options: GameOptions): boolean {
  if (typeof options !== 'object' || !options) return false
  if (Object.values(options).every((value) => value === undefined)) return true
  const checked = checkOptions({ ...options, rules: options.rules ?? start.rules })
  if (!checked.ok) return false
  const { rules, seed = start.seed, board } = checked.options
  return (
    seed === start.seed &&
    board === start.board &&
    JSON.stringify(rules) === JSON.stringify(resolveOptions(start).rules)
  )
}

/** Whether a game stands at the turn where `expire` ended it. */
export function hasExpired({ expired, position }: Game): boolean {
  return !!expired && position.over
}

/** Sets the selection, and clears any refusal. */
export function select<G extends Pick<Game, 'selected' | 'refusal'>>(
  game: G,
  selected: Cell | null,
): G {
  return game.selected === selected && !game.refusal ? game : { ...game, selected, refusal: null }
}
