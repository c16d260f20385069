import type { Ball, Cell } from '../board/board.js'
import { WILD } from '../kernel/cells.js'
import { clearGroups } from '../kernel/groups.js'
import { colors, colorsInPlay, type Color } from '../rules/rules.js'
import { drawCell, drawColor } from './chance.js'
import { reportGroups } from './clear.js'
import { wildColors, type Draft } from './draft.js'
import type { NextBall, TurnEvent } from './position.js'

/** Lands the next balls, clears the groups that they finish, and deals a new preview. Says if any cleared. */
export function spawnNext(draft: Draft, events: TurnEvent[]): boolean {
  const next = draft.next.length ? draft.next : dealSpawn(draft, 0)
  const balls = land(draft, next)
  if (draft.spawned !== undefined) draft.spawned += balls.length
  events.push({ type: 'spawn', balls })
  const cleared = reportGroups(draft, events, clearGroups(draft.grid, draft.board, balls))
  dealPreview(draft)
  return cleared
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
  for (let i = wildEvery - 1 - ((draft.spawned ?? 0) % wildEvery); i < spawn; i += wildEvery)
    balls[i] = { color: balls[i]!.color, cell: balls[i]!.cell, wild: true }
  return balls
}

/**
 * Deals `count` balls. The first `placed` of them each get an empty cell of their own. A colour is
 * drawn for each `alike` balls, and any left over share the last one.
 */
export function dealBalls(draft: Draft, count: number, placed: number, alike = 1): NextBall[] {
  const inPlay = colorsInPlay(draft.rules, draft.level)
  const balls = Array<NextBall>(count)
  for (let i = 0; i < count; i++) {
    const drawsColor = alike === 1 || (i % alike === 0 && i + alike <= count)
    const color: Color = drawsColor ? colors[drawColor(draft, inPlay)]! : balls[i - 1]!.color
    const cell = i < placed ? drawEmptyCell(draft) : null
    // The cell is filled until the loop ends, so that a later ball cannot draw it too.
    if (cell !== null) draft.board[cell] = color
    balls[i] = { color, cell }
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

function put(draft: Draft, { color, wild }: NextBall, cell: Cell): Ball {
  draft.board[cell] = wild ? WILD : color
  if (!wild) return { color, cell }
  wildColors[cell] = color
  draft.wilds ??= []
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
