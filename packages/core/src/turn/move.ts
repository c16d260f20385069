// The first part of a turn: the move itself, in which chance has no say.
import { isCell, isMove, isPass, type Cell, type Layout, type Move } from '../board/board.js'
import { formatCell } from '../board/notation.js'
import { findPath } from '../board/path.js'
import { gridOf } from '../kernel/grid.js'
import { moveBall } from '../kernel/groups.js'
import { fail, type Failure, type Result } from '../result.js'
import { reportGroups } from './clear.js'
import type { Draft } from './draft.js'
import type { TurnEvent } from './position.js'

/** Why a move was refused. They are checked in this order. */
export type RefusalCode = 'game-over' | 'off-board' | 'no-ball' | 'occupied' | 'unreachable'

/** All that a move reads of a position. */
export type Movable = Layout & { readonly over?: boolean | undefined }

/** A board after a move and its clears. */
export interface AfterMove extends Omit<Layout, 'rules'> {
  /** The cells whose balls cleared, in board order. */
  readonly cleared: Cell[]
  readonly points: number
}

/** What is certain to follow a move: its clears, with no spawn. It needs no seed, and refuses as `play` does. */
export function afterMove(view: Movable, move: Move): Result<AfterMove, RefusalCode> {
  const first = eventOf(view, move)
  if ('code' in first) return first
  const draft = { rules: view.rules, board: view.board.slice(), score: 0 }
  const events = [first]
  applyMove(draft, events, move)
  const cleared = events.flatMap((event) => (event.type === 'clear' ? event.cells : []))
  return { ok: true, board: draft.board, cleared, points: draft.score }
}

/** The event that a move's turn starts with, or why the move cannot be played. */
export function eventOf(position: Movable, move: Move): TurnEvent | Failure<RefusalCode> {
  if (position.over) return fail('game-over', 'The game is over.')
  if (!isMove(move)) return fail('off-board', 'A move must be { from, to }, each a cell’s number.')
  const path = findPath(position, move.from, move.to)
  if (path) return { type: 'move', color: position.board[move.from]!, path }
  return position.rules.passing && isPass(move) ? { type: 'pass' } : refuseMove(position, move)
}

/** Makes a legal move, clears what it completes, and says whether it did. */
export function applyMove(
  draft: Pick<Draft, 'rules' | 'board' | 'score'>,
  events: TurnEvent[],
  move: Move,
): boolean {
  if (isPass(move)) return false
  return reportGroups(draft, events, moveBall(gridOf(draft.rules), draft.board, move.from, move.to))
}

/** Why a move that has no path cannot be played. */
function refuseMove(position: Layout, move: Move): Failure<RefusalCode> {
  const { from, to } = move
  if (isPass(move)) return fail('off-board', 'These rules do not allow a pass.')
  if (!isCell(position, from) || !isCell(position, to))
    return fail('off-board', 'The move is off the board.')
  const start = formatCell(position.rules, from)
  const end = formatCell(position.rules, to)
  if (!position.board[from]) return fail('no-ball', `There is no ball on ${start}.`)
  if (position.board[to]) return fail('occupied', `There is already a ball on ${end}.`)
  return fail('unreachable', `There is no free path from ${start} to ${end}.`)
}
