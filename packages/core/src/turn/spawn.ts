import { countFree, isEmpty, type Ball, type Cell } from '../board/board.js'
import { gridOf } from '../kernel/grid.js'
import { clearGroups } from '../kernel/groups.js'
import { drawCell, drawColor } from './chance.js'
import { reportGroups } from './clear.js'
import type { Draft } from './draft.js'
import { isStuck, meetsGoal } from './outcome.js'
import type { NextBall, TurnEvent } from './position.js'
import { colors, colorsInPlay, groupSize, type Color } from '../rules/rules.js'

/** Lands the next balls, clears the groups that they finish, and deals a new preview. Says if any cleared. */
export function spawnNext(draft: Draft, events: TurnEvent[]): boolean {
  const balls = draft.next.length ? draft.next : dealBalls(draft, draft.rules.spawn, 0)
  const groups = clearGroups(gridOf(draft.rules), draft.board, land(draft, events, balls))
  const cleared = reportGroups(draft, events, groups)
  dealPreview(draft)
  return cleared
}

/** Replaces the board with an opening, and deals its preview. One that would end the game is dealt again. */
export function dealOpening(draft: Draft, events: TurnEvent[]): void {
  const { rules } = draft
  // With no spawn to follow, colours come in whole groups, or nearly every deal could be stuck.
  const alike = rules.spawn ? 1 : groupSize(rules)
  const eventsBefore = events.length
  do {
    events.length = eventsBefore
    draft.board.fill(null)
    while (isEmpty(draft)) {
      const balls = dealBalls(draft, rules.opening, 0, alike)
      const groups = clearGroups(gridOf(rules), draft.board, land(draft, events, balls))
      reportGroups(draft, events, groups, false)
    }
  } while (meetsGoal(draft) || isStuck(draft))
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

/**
 * Deals `count` balls. The first `placed` of them each get an empty cell of their own. A colour is
 * drawn for each `alike` balls, and any left over share the last one.
 */
function dealBalls(draft: Draft, count: number, placed: number, alike = 1): NextBall[] {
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
