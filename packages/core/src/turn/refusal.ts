import {
  isCell,
  isFree,
  isMove,
  isPass,
  type Ball,
  type Cell,
  type Layout,
  type Move,
} from '../board/board.js'
import { formatCell } from '../board/notation.js'
import { findPath } from '../board/path.js'
import { toolTargets } from '../board/tools.js'
import { fail, type Failure } from '../result.js'
import { isWall } from '../rules/map.js'
import { openDraft, type PieceFields } from './draft.js'
import { canMove } from './outcome.js'
import type { TurnEvent } from './position.js'

/** Why a move was refused. They are checked in this order, and the last two are a tool's alone. */
export type RefusalCode =
  'game-over' | 'off-board' | 'no-ball' | 'occupied' | 'unreachable' | 'no-tool' | 'no-target'

/** All that a move reads of a position. */
export type Movable = Layout & PieceFields & { readonly over?: boolean | undefined }

/** The event that a move's turn starts with, or why the move cannot be played. */
export function eventOf(position: Movable, move: Move): TurnEvent | Failure<RefusalCode> {
  if (position.over) return fail('game-over', 'The game is over.')
  if (!isMove(move)) return fail('off-board', 'A move must be { from, to }, each a cell’s number.')
  if (move.tool) return toolEventOf(position, move)
  if (isPass(move)) return passEventOf(position)
  const path = findPath(position, move.from, move.to)
  if (!path) return refuseRoll(position, move)
  const color = position.board[move.from]!
  const isWild = position.wilds?.includes(move.from)
  return isWild ? { type: 'move', color, path, wild: true } : { type: 'move', color, path }
}

function passEventOf(position: Movable): TurnEvent | Failure<RefusalCode> {
  if (!position.rules.passing) return fail('off-board', 'These rules do not allow a pass.')
  // Or else a full board could be waited out until the next level wipes it.
  if (position.tools && !canMove(openDraft(position)))
    return fail('unreachable', 'No ball can move, so only a tool can be played.')
  return { type: 'pass' }
}

function toolEventOf(position: Movable, move: Move): TurnEvent | Failure<RefusalCode> {
  const { from: cell, to } = move
  const tool = move.tool!
  if (cell !== to || !isCell(position, cell))
    return fail('off-board', 'A tool’s from and to must both be one cell of the board.')
  if (!position.tools?.[tool]) return fail('no-tool', `There is no ${tool} left.`)
  const targets = toolTargets(position, tool, cell)
  if (!targets.length)
    return fail(
      'no-target',
      `A ${tool} on ${formatCell(position.rules, cell)} would remove nothing.`,
    )
  const balls: Ball[] = []
  const stones: Cell[] = []
  for (const target of targets) {
    const color = position.board[target]
    if (!color) stones.push(target)
    else if (position.wilds?.includes(target)) balls.push({ color, cell: target, wild: true })
    else balls.push({ color, cell: target })
  }
  return { type: 'tool', tool, cell, balls, stones }
}

function refuseRoll(position: Layout, { from, to }: Move): Failure<RefusalCode> {
  const { rules, board } = position
  if (!isCell(position, from) || !isCell(position, to))
    return fail('off-board', 'The move is off the board.')
  const [start, end] = [formatCell(rules, from), formatCell(rules, to)]
  if (!board[from]) return fail('no-ball', `There is no ball on ${start}.`)
  if (isFree(position, to))
    return fail('unreachable', `There is no free path from ${start} to ${end}.`)
  const content = board[to] ? 'already a ball' : isWall(rules, to) ? 'a wall' : 'a stone'
  return fail('occupied', `There is ${content} on ${end}.`)
}
