import type { Cell } from '@lines/core'
import { findGroup } from '@lines/core/kernel'
import { countLeads, isNarrow, plainestSolution, surprise } from './measures.js'
import { placesFor } from './places.js'
import { oneOf, type Random } from './random.js'
import type { Recipe } from './recipes.js'
import { solveAll, type Solved } from './search.js'
import { ballsOf, cellsOf, colorNumbers, withCell, type Sketch } from './sketch.js'

/** A board with its solutions. */
export interface Find {
  readonly sketch: Sketch
  readonly solved: Solved
  /** How far it is from its recipe: 0 if it is all that was asked for. */
  readonly faults: number
}

const POSITIONS_PER_BOARD = 4_000
const POSITIONS_PER_CLIMB = 80_000
const CHANGES_PER_CLIMB = 600
// A puzzle may be this many bits more surprising than its recipe asks.
const SURPRISE_RANGE = 2.5

/** Builds a board and changes it ball by ball until it fits the recipe. Most climbs find nothing. */
export function climb(recipe: Recipe, random: Random): Find | undefined {
  const budget = { positions: POSITIONS_PER_CLIMB }
  const first = buildBackwards(recipe, random)
  let best = first && judge(recipe, first, budget)
  for (let i = 0; best && i < CHANGES_PER_CLIMB && budget.positions > 0; i++) {
    if (!best.faults) return withoutIdleBalls(recipe, best)
    const find = judge(recipe, changed(recipe, best, random), budget)
    if (find && find.faults <= best.faults) best = find
  }
  return undefined
}

function judge(recipe: Recipe, sketch: Sketch, total = { positions: 0 }): Find | undefined {
  const { grid, board } = sketch
  if (ballsOf(board).some((cell) => findGroup(grid, board, cell))) return undefined
  const budget = { positions: POSITIONS_PER_BOARD, detours: recipe.moves > 5 ? 1 : 2 }
  const solved = solveAll(sketch, recipe.moves, budget)
  total.positions -= POSITIONS_PER_BOARD - budget.positions
  if (!solved) return undefined
  const { moves, start } = solved
  const bits = surprise(start)
  const faults =
    2 * (recipe.moves - moves) +
    Math.max(0, recipe.surprise - bits, bits - recipe.surprise - SURPRISE_RANGE) +
    (recipe.leads && 4 * Math.max(0, recipe.leads - countLeads(sketch))) +
    (isNarrow(start) ? 0 : Math.log2(start.steps.length)) +
    (recipe.idea(solved, sketch) ? 0 : 4 + Math.log2(start.steps.length))
  return { sketch, solved, faults }
}

/** Lays down the finished groups, last first, takes balls out of each, and adds the blockers. */
function buildBackwards(recipe: Recipe, random: Random): Sketch | undefined {
  const { grid, goal, groups } = recipe
  const board = new Uint8Array(grid.size)
  const drop = (color: number): void => void (board[oneOf(random, cellsOf(board, 0))] = color)
  const takeOut = (color: number): void => {
    const from = oneOf(random, cellsOf(board, color))
    drop(color)
    board[from] = 0
  }
  const laid: Cell[] = []
  for (const [i, balls] of groups.entries()) {
    const places = placesFor(grid, balls).filter((cells) => cells.every((cell) => !board[cell]))
    if (!places.length) return undefined
    // A group that lies across the gap of another must clear first, which ties the moves together.
    const across = places.filter((cells) => cells.some((cell) => laid.includes(cell)))
    const place = oneOf(random, across.length && random(4) ? across : places)
    for (const cell of place) board[cell] = i + 1
    laid.push(...place)
    takeOut(i + 1)
  }
  // Up to two moves are left for the climb to fill with something better than a plain gap.
  for (let i = groups.length + random(3); i < recipe.moves; i++) takeOut(1 + random(groups.length))
  for (let i = 0; i < recipe.spares; i++) drop(1 + (i % groups.length))
  for (let i = 0; i < recipe.blockers; i++) drop(blockerColor(recipe, board, random))
  return { grid, board, goal }
}

/** A colour that will still have too few balls to clear, or 0 if there is none. */
function blockerColor({ groups, grid }: Recipe, board: Uint8Array, random: Random): number {
  const colors = colorNumbers
    .slice(groups.length)
    .filter((color) => cellsOf(board, color).length < grid.groupSize - 1)
  return colors.length ? oneOf(random, colors) : 0
}

/** Moves a ball or swaps two. It favours the loose balls, because the lines are mostly right. */
function changed(recipe: Recipe, { sketch, solved }: Find, random: Random): Sketch {
  const board = sketch.board.slice()
  const inLines = plainestSolution(solved.start).flatMap((step) => step.group?.cells ?? [])
  const balls = ballsOf(board)
  const loose = balls.filter(
    (cell) => !inLines.includes(cell) || board[cell]! > recipe.groups.length,
  )
  const from = oneOf(random, loose.length && random(4) ? loose : balls)
  const to = random(board.length)
  board[from] = sketch.board[to]!
  board[to] = sketch.board[from]!
  return { ...sketch, board }
}

/** Takes away each ball that the puzzle is as good without. */
function withoutIdleBalls(recipe: Recipe, find: Find): Find {
  for (const cell of ballsOf(find.sketch.board)) {
    const board = withCell(find.sketch.board, cell, 0)
    const simpler = judge(recipe, { ...find.sketch, board })
    if (simpler?.faults === 0) return withoutIdleBalls(recipe, simpler)
  }
  return find
}
