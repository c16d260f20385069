import type { Ball, Cell } from '../board/board.js'
import { WILD } from '../kernel/cells.js'
import { gridOf } from '../kernel/grid.js'
import { clearGroups } from '../kernel/groups.js'
import { colors, colorsInPlay, type Color } from '../rules/rules.js'
import { drawCell, drawColor } from './chance.js'
import { reportGroups } from './clear.js'
import { wildColors, type Draft } from './draft.js'
import { canMove, meetsGoal } from './outcome.js'
import type { NextBall, TurnEvent } from './position.js'

// On some maps, shut-in balls would clear as fast as they land, for ever.
const MOST_CLEARING_REPEATS = 20

/** Lands the next balls, clears the groups that they finish, and deals a new preview. Says if any cleared. */
export function spawnNext(draft: Draft, events: TurnEvent[]): boolean {
  const next = draft.next.length ? draft.next : dealSpawn(draft, 0)
  const balls = land(draft, next)
  if (draft.spawned !== undefined) draft.spawned += balls.length
  events.push({ type: 'spawn', balls })
  const cells = balls.map(({ cell }) => cell)
  const cleared = reportGroups(draft, events, clearGroups(gridOf(draft.rules), draft.board, cells))
  dealPreview(draft)
  return cleared
}

/** Repeats the spawn while a cell is free and no ball can move, as on an empty board. */
export function spawnUntilMovable(draft: Draft, events: TurnEvent[]): void {
  let clears = 0
  while (draft.rules.spawn && !canMove(draft) && draft.board.includes(null) && !meetsGoal(draft))
    if (spawnNext(draft, events) && ++clears === MOST_CLEARING_REPEATS) return
}

/** Replaces the preview. */
export function dealPreview(draft: Draft): void {
  const { preview, spawn } = draft.rules
  draft.next =
    preview === 'none' ? [] : dealSpawn(draft, preview === 'cells' ? countFree(draft, spawn) : 0)
}

/** Deals the balls of a spawn, wild or not. The first `placed` of them each get an empty cell. */
function dealSpawn(draft: Draft, placed: number): NextBall[] {
  const { spawn, wildEvery } = draft.rules
  const balls = dealBalls(draft, spawn, placed)
  if (!wildEvery) return balls
  const first = (draft.spawned ?? 0) + 1
  return balls.map((ball, i) =>
    (first + i) % wildEvery ? ball : { color: ball.color, cell: ball.cell, wild: true },
  )
}

/**
 * Deals `count` balls. The first `placed` of them each get an empty cell of their own. A colour is
 * drawn for each `alike` balls, and any left over share the last one.
 */
export function dealBalls(draft: Draft, count: number, placed: number, alike = 1): NextBall[] {
  const inPlay = colorsInPlay(draft.rules, draft.level)
  const balls: NextBall[] = []
  for (let i = 0; i < count; i++) {
    const drawsColor = i % alike === 0 && i + alike <= count
    const color: Color = drawsColor ? colors[drawColor(draft, inPlay)]! : balls[i - 1]!.color
    const cell = i < placed ? drawEmptyCell(draft) : null
    // The cell is filled until the loop ends, so that a later ball cannot draw it too.
    if (cell !== null) draft.board[cell] = color
    balls.push({ color, cell })
  }
  for (let i = 0; i < placed; i++) draft.board[balls[i]!.cell!] = null
  return balls
}

/** Lands as many of the balls as fit, and returns them with their cells. */
export function land(draft: Draft, next: readonly NextBall[]): Ball[] {
  const count = countFree(draft, next.length)
  const balls = Array<Ball>(count)
  // Previewed cells are claimed first, so that a random landing cannot take one.
  for (let i = 0; i < count; i++) {
    const { cell } = next[i]!
    if (cell !== null && draft.board[cell] === null) balls[i] = put(draft, next[i]!, cell)
  }
  for (let i = 0; i < count; i++) balls[i] ??= put(draft, next[i]!, drawEmptyCell(draft))
  return balls
}

function put({ board }: Draft, { color, wild }: NextBall, cell: Cell): Ball {
  board[cell] = wild ? WILD : color
  if (!wild) return { color, cell }
  wildColors[cell] = color
  return { color, cell, wild }
}

/** How many cells are empty. It stops counting at `most`, which is usually a few cells in. */
function countFree({ board }: Draft, most: number): number {
  let count = 0
  for (let cell = 0; count < most && cell < board.length; cell++) if (board[cell] === null) count++
  return count
}

function drawEmptyCell(draft: Draft): Cell {
  for (;;) {
    const cell = drawCell(draft, draft.board.length)
    if (draft.board[cell] === null) return cell
  }
}
