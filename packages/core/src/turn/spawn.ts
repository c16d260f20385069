import { countFree, isEmpty, type Ball, type Cell } from '../board/board.js'
import { drawCell, drawColor } from './chance.js'
import { clearGroups } from './clear.js'
import type { Draft } from './draft.js'
import type { NextBall, TurnEvent } from './position.js'
import { colors } from '../rules/rules.js'

/** Lands the next balls, clears the lines that they finish, and deals a new preview. Says if any cleared. */
export function spawnNext(draft: Draft, events: TurnEvent[]): boolean {
  const balls = draft.next.length ? draft.next : dealBalls(draft, draft.rules.spawn, 0)
  const cleared = clearGroups(draft, events, land(draft, events, balls), true)
  dealPreview(draft)
  return cleared
}

/** Puts an opening on an empty board, and deals its preview. */
export function dealOpening(draft: Draft, events: TurnEvent[]): void {
  while (isEmpty(draft))
    clearGroups(draft, events, land(draft, events, dealBalls(draft, draft.rules.opening, 0)), false)
  dealPreview(draft)
}

/** Replaces the preview. */
export function dealPreview(draft: Draft): void {
  const { preview, spawn } = draft.rules
  draft.next = dealBalls(
    draft,
    preview === 'none' ? 0 : spawn,
    preview === 'cells' ? countFree(draft, spawn) : 0,
  )
}

/** Deals `count` balls. The first `placed` of them each get an empty cell of their own. */
function dealBalls(draft: Draft, count: number, placed: number): NextBall[] {
  const { colorCount, movesPerLevel } = draft.rules
  const inPlay = movesPerLevel ? Math.min(2 + draft.level, colorCount) : colorCount
  const balls: NextBall[] = []
  for (let i = 0; i < count; i++) {
    const color = colors[drawColor(draft, inPlay)]!
    const cell = i < placed ? drawEmptyCell(draft) : null
    // The cell is filled until the loop ends, so that a later ball cannot draw it too.
    if (cell !== null) draft.board[cell] = color
    balls.push({ color, cell })
  }
  for (let i = 0; i < placed; i++) draft.board[balls[i]!.cell!] = null
  return balls
}

/** Lands as many of the balls as fit, and returns their cells. */
function land(draft: Draft, events: TurnEvent[], next: readonly NextBall[]): Cell[] {
  const { board } = draft
  const count = countFree(draft, next.length)
  const cells: Cell[] = []
  const balls: Ball[] = []
  // Previewed cells are claimed first, so that a random landing cannot take one.
  for (let i = 0; i < count; i++) {
    const { color, cell } = next[i]!
    const kept = cell !== null && board[cell] === null
    if (kept) board[cell] = color
    cells.push(kept ? cell : -1)
  }
  for (let i = 0; i < count; i++) {
    const { color } = next[i]!
    if (cells[i]! < 0) board[(cells[i] = drawEmptyCell(draft))] = color
    balls.push({ color, cell: cells[i]! })
  }
  events.push({ type: 'spawn', balls })
  return cells
}

function drawEmptyCell(draft: Draft): Cell {
  for (;;) {
    const cell = drawCell(draft, draft.board.length)
    if (draft.board[cell] === null) return cell
  }
}
