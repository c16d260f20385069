// The first part of a turn: the move itself, in which chance has no say.
import type { Cell, Layout, Move } from '../board/board.js'
import { moveBall } from '../kernel/groups.js'
import type { Result } from '../result.js'
import { reportGroups } from './clear.js'
import { closeDraft, openDraft, stonesStanding, wildColors, withPieceFields } from './draft.js'
import type { PieceFields, Draft } from './draft.js'
import type { TurnEvent } from './position.js'
import { eventOf, type Movable, type RefusalCode } from './refusal.js'

/** A board after a move and its clears, with the pieces that are left. */
export interface AfterMove extends Pick<Layout, 'board'>, PieceFields {
  /** The cells whose balls cleared, or that a tool took a ball from, in board order. */
  readonly cleared: Cell[]
  readonly points: number
}

/** What is certain to follow a move: its clears, with no spawn. It needs no seed, and refuses as `play` does. */
export function afterMove(view: Movable, move: Move): Result<AfterMove, RefusalCode> {
  const first = eventOf(view, move)
  if ('code' in first) return first
  const draft = openDraft(view)
  draft.score = 0
  const events = [first]
  applyMove(draft, events)
  const gone = first.type === 'tool' ? first.balls.map(({ cell }) => cell) : []
  for (const event of events) if (event.type === 'clear') gone.push(...event.cells)
  const cleared = gone.length ? [...new Set(gone)].sort((a, b) => a - b) : gone
  const { board, score: points } = closeDraft(draft)
  return withPieceFields({ ok: true as const, board, cleared, points }, draft)
}

/** Carries out a turn's first event, and says whether a spawn is due: it is unless balls cleared or a tool was used. */
export function applyMove(draft: Draft, events: TurnEvent[]): boolean {
  const event = events[0]!
  if (event.type === 'tool') {
    const { tool, balls, stones } = event
    for (const { cell } of balls) draft.board[cell] = null
    for (const cell of stones) draft.board[cell] = null
    draft.stones &&= stonesStanding(draft)
    const left = { ...draft.tools! }
    left[tool]--
    draft.tools = left
    return false
  }
  if (event.type !== 'move') return true
  const from = event.path[0]!
  const to = event.path[event.path.length - 1]!
  if (event.wild) wildColors[to] = event.color
  return !reportGroups(draft, events, moveBall(draft.grid, draft.board, from, to))
}
