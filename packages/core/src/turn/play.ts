import { ballsOn, isCell, isEmpty, isMove, isPass, type Layout, type Move } from '../board/board.js'
import { clearGroups } from './clear.js'
import { formatCell } from '../board/notation.js'
import { findPath } from '../board/path.js'
import { draftNextTurn, type Draft } from './draft.js'
import { endIfOver, meetsGoal } from './outcome.js'
import type { Position, Turn, TurnEvent } from './position.js'
import { fail, type Failure, type Result } from '../result.js'
import { dealOpening, spawnNext } from './spawn.js'

/** Why a move was refused. They are checked in this order. */
export type RefusalCode = 'game-over' | 'off-board' | 'no-ball' | 'occupied' | 'unreachable'

/**
 * Plays one turn, and returns the new position with what happened. The old one is untouched. Any
 * value may be passed as the move, and one that is none is refused as `off-board`.
 * @throws RangeError if the position is a public one, which lacks the chance that a turn needs.
 */
export function play(position: Position, move: Move): Result<Turn, RefusalCode> {
  if (!position.seed || !Number.isInteger(position.colorStream + position.cellStream))
    throw new RangeError(
      'A public position cannot be played, for it lacks the seed and its chance.',
    )
  if (position.over) return fail('game-over', 'The game is over.')
  if (!isMove(move)) return fail('off-board', 'A move must be { from, to }, each a cell’s number.')
  const path = findPath(position, move.from, move.to)
  if (!path && !(position.rules.passing && isPass(move))) return refuseMove(position, move)

  const draft = draftNextTurn(position)
  const events: TurnEvent[] = [
    path ? { type: 'move', color: position.board[move.from]!, path } : { type: 'pass' },
  ]
  const cleared = path !== null && moveBall(draft, events, move)
  if (!meetsGoal(draft)) {
    if (draft.movesLeft === 0) startNextLevel(draft, events)
    else if (draft.rules.spawn) spawnAndRefill(draft, events, cleared)
  }
  endIfOver(draft, events)
  return { ok: true, position: draft, events }
}

/** Moves the ball, clears what it completes, and says whether it did. */
function moveBall(draft: Draft, events: TurnEvent[], { from, to }: Move): boolean {
  draft.board[to] = draft.board[from]!
  draft.board[from] = null
  return clearGroups(draft, events, [to], true)
}

/** Spawns after a move that cleared nothing, and then for as long as the board is empty. */
function spawnAndRefill(draft: Draft, events: TurnEvent[], moveCleared: boolean): void {
  let cleared = moveCleared || spawnNext(draft, events)
  while (cleared && isEmpty(draft) && !meetsGoal(draft)) cleared = spawnNext(draft, events)
}

function startNextLevel(draft: Draft, events: TurnEvent[]): void {
  events.push({ type: 'level', level: ++draft.level, wiped: ballsOn(draft) })
  draft.movesLeft = draft.level * draft.rules.movesPerLevel
  dealOpening(draft, events)
}

/** Why a move that has no path cannot be played. */
export function refuseMove(position: Layout, move: Move): Failure<RefusalCode> {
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
