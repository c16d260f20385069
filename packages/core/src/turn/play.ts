import { ballsOn, isCell, isEmpty, type Move } from '../board/board.js'
import { clearGroups } from './clear.js'
import { formatCell } from '../board/notation.js'
import { findPath } from '../board/path.js'
import { draftNextTurn, endIfFull, type Draft } from './draft.js'
import type { Position, Turn, TurnEvent } from './position.js'
import { fail, type Failure, type Result } from '../result.js'
import { dealOpening, spawnNext } from './spawn.js'

/** Why a move was refused. They are checked in this order. */
export type RefusalCode = 'game-over' | 'off-board' | 'no-ball' | 'occupied' | 'unreachable'

/** Plays one turn, and returns the new position with what happened. The old one is untouched. */
export function play(position: Position, move: Move): Result<Turn, RefusalCode> {
  const { from, to } = move
  const path = position.over ? null : findPath(position, from, to)
  if (!path) return refuse(position, move)

  const draft = draftNextTurn(position)
  const color = draft.board[from]!
  const events: TurnEvent[] = [{ type: 'move', color, path }]
  draft.board[from] = null
  draft.board[to] = color
  let cleared = clearGroups(draft, events, [to], true)

  if (draft.movesLeft === 0) startNextLevel(draft, events)
  else {
    if (!cleared) cleared = spawnNext(draft, events)
    while (cleared && isEmpty(draft)) cleared = spawnNext(draft, events)
    endIfFull(draft, events)
  }
  return { ok: true, position: draft, events }
}

function startNextLevel(draft: Draft, events: TurnEvent[]): void {
  events.push({ type: 'level', level: ++draft.level, wiped: ballsOn(draft) })
  draft.movesLeft = draft.level * draft.rules.movesPerLevel
  draft.board.fill(null)
  dealOpening(draft, events)
}

function refuse(position: Position, { from, to }: Move): Failure<RefusalCode> {
  if (position.over) return fail('game-over', 'The game is over.')
  if (!isCell(position, from) || !isCell(position, to))
    return fail('off-board', 'The move is off the board.')
  const start = formatCell(position.rules, from)
  const end = formatCell(position.rules, to)
  if (!position.board[from]) return fail('no-ball', `There is no ball on ${start}.`)
  if (position.board[to]) return fail('occupied', `There is already a ball on ${end}.`)
  return fail('unreachable', `There is no free path from ${start} to ${end}.`)
}
