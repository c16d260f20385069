import { findBlock, findRegions, found, MOST_CELLS, regions, type Grid } from '@lines/core/kernel'
import type { Site } from './sites.js'

/** Receives the plans of a board. A plan is a group that one colour could make. */
export interface PlanReader {
  /** Whether a plan matters if it takes at least `moves` moves. Saying no saves the work of looking closer. */
  wants: (color: number, size: number, moves: number) => boolean
  /** `work` is `moves` and an allowance for what is in the way. `cells` holds only during the call. */
  read: (color: number, size: number, moves: number, work: number, cells: readonly number[]) => void
}

/** How many balls of each colour the board that was last surveyed has. */
export const balls = new Int16Array(9)

// The work that is added by a gap which no spare ball can reach or a stranger that cannot move,
// and by each ball that has yet to spawn.
const OUT_OF_REACH = 1.5
const NOT_YET_DEALT = 0.7

// The work that is saved by a stranger that can move, because it may be of use where it goes.
const USEFUL_MOVE = 0.2

// For each ball, a bit for every region that it touches. Regions share bits if there are over 32.
const touches = new Int32Array(MOST_CELLS)
// At `bit * 9 + color`, the balls that touch a region.
const touching = new Int16Array(32 * 9)
const counts = new Uint8Array(9)

/** Finds the regions of a board and the balls that can reach each, and returns how many cells are empty. */
export function survey(grid: Grid, cells: Uint8Array): number {
  const free = findRegions(grid, cells)
  balls.fill(0)
  touching.fill(0)
  for (let cell = 0; cell < grid.size; cell++) {
    const color = cells[cell]!
    if (!color) continue
    balls[color]!++
    let bits = 0
    for (let side = 0; side < 4; side++) {
      const region = regions.of[grid.beside[cell * 8 + side]!]!
      if (!region || (bits >> region) & 1) continue
      bits |= 1 << region
      touching[(region & 31) * 9 + color]!++
    }
    touches[cell] = bits
  }
  return free
}

/** Reads the plans for lines or squares on the board that was last surveyed. */
export function readSites(sites: readonly Site[], cells: Uint8Array, reader: PlanReader): void {
  for (const site of sites) {
    const size = site.cells.length
    let present = 0
    for (let i = 0; i < size; i++) {
      const color = cells[site.cells[i]!]!
      counts[color]!++
      present |= 1 << color
    }
    const gaps = counts[0]!
    counts[0] = 0
    for (present &= ~1; present; present &= present - 1) {
      const color = 31 - Math.clz32(present & -present)
      const own = counts[color]!
      counts[color] = 0
      const strangers = size - gaps - own
      // A stranger must leave before its cell can be filled.
      const moves = gaps + 2 * strangers
      if (strangers > own + 1 || !reader.wants(color, size, moves)) continue
      const reopening = site.keys.every((key) => cells[key] === color) ? 1 : 0
      const work = moves + reopening + hindrance(cells, site.cells, color, size)
      reader.read(color, size, moves + reopening, work, site.cells)
    }
  }
}

// Each ball's block, as the first of its balls, and each ball's next in the same block or -1.
const blockOf = new Int16Array(MOST_CELLS)
const nextInBlock = new Int16Array(MOST_CELLS)
const joined: number[] = []

/**
 * Reads the plans for blocks on the board that was last surveyed. Each is an empty cell with the
 * balls that it would join. `sizeFor` says how big a block of a colour must grow.
 */
export function readBlocks(
  grid: Grid,
  cells: Uint8Array,
  sizeFor: (color: number) => number,
  reader: PlanReader,
): void {
  labelBlocks(grid, cells)
  for (let gap = 0; gap < grid.size; gap++) {
    if (cells[gap]) continue
    let seen = 1
    for (let side = 0; side < 4; side++) {
      const color = cells[grid.beside[gap * 8 + side]!]!
      if ((seen >> color) & 1) continue
      seen |= 1 << color
      join(grid, cells, gap, color)
      const size = Math.max(joined.length, sizeFor(color))
      const moves = size - joined.length + 1
      if (!reader.wants(color, size, moves)) continue
      const region = regions.of[gap]!
      const cramped = Math.max(0, moves - (regions.ends[region]! - regions.ends[region - 1]!))
      reader.read(
        color,
        size,
        moves,
        moves + cramped + hindrance(cells, joined, color, size),
        joined,
      )
    }
  }
}

function labelBlocks(grid: Grid, cells: Uint8Array): void {
  blockOf.fill(-1, 0, grid.size)
  for (let cell = 0; cell < grid.size; cell++) {
    if (!cells[cell] || blockOf[cell]! >= 0) continue
    const size = findBlock(grid, cells, cell)
    for (let i = 0; i < size; i++) {
      blockOf[found[i]!] = cell
      nextInBlock[found[i]!] = i + 1 < size ? found[i + 1]! : -1
    }
  }
}

/** Fills `joined` with a gap and the blocks of one colour beside it. */
function join({ beside }: Grid, cells: Uint8Array, gap: number, color: number): void {
  joined.length = 0
  joined.push(gap)
  for (let side = 0; side < 4; side++) {
    const neighbour = beside[gap * 8 + side]!
    if (cells[neighbour] !== color || joined.includes(neighbour)) continue
    for (let ball = blockOf[neighbour]!; ball >= 0; ball = nextInBlock[ball]!) joined.push(ball)
  }
}

/** The work that a plan needs beyond its own moves. */
function hindrance(
  cells: Uint8Array,
  plan: readonly number[],
  color: number,
  size: number,
): number {
  let missing = Math.max(0, size - balls[color]!)
  let work = missing * NOT_YET_DEALT
  let region = 0
  let spare = 0
  for (const cell of plan) {
    if (cells[cell]) {
      if (cells[cell] !== color) work += touches[cell] ? -USEFUL_MOVE : OUT_OF_REACH
      continue
    }
    if (regions.of[cell] !== region) {
      region = regions.of[cell]!
      spare = touching[(region & 31) * 9 + color]!
      for (const own of plan) if (cells[own] === color) spare -= (touches[own]! >> region) & 1
    }
    if (spare-- > 0) continue
    // A ball that has yet to spawn is likely to reach a region that is bigger than the plan.
    if (missing-- <= 0 || regions.ends[region]! - regions.ends[region - 1]! < size)
      work += OUT_OF_REACH
  }
  return work
}
