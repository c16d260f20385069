import {
  findBlock,
  findRegions,
  found,
  MOST_CELLS,
  regions,
  STONE,
  WALL,
  WILD,
  type Grid,
} from '@lines/core/kernel'
import type { Board } from '../board/state.js'
import { bountyOf, findBounties } from './bounty.js'
import type { Site } from './sites.js'

/** Receives the plans of a board. A plan is a group that one colour could make, and its `bounty` the goal's marks or stones that it would take. */
export interface PlanReader {
  /** Whether a plan matters if it takes at least `moves` moves. Saying no saves the work of looking closer. */
  wants: (color: number, size: number, bounty: number, moves: number) => boolean
  /** `work` is `moves` and an allowance for what is in the way. */
  read: (
    color: number,
    size: number,
    bounty: number,
    moves: number,
    work: number,
    cells: readonly number[],
  ) => void
}

/** How many balls of each colour, and how many wilds, the board that was last surveyed has. */
export const balls = new Int16Array(WILD + 1)

/** How many of the goal's marks or stones it has. */
export let bountiesLeft = 0

// The work that is added by a gap which no spare ball can reach or a stranger that cannot move,
// and by each ball that has yet to spawn.
const OUT_OF_REACH = 1.5
const NOT_YET_DEALT = 0.7

// The work that is saved by a stranger that can move, because it may be of use where it goes.
const USEFUL_MOVE = 0.2

// For each ball, a bit for every region that it touches. Regions share bits if there are over 32.
const touches = new Int32Array(MOST_CELLS)
// At `bit * BALLS + color`, the balls that touch a region.
const BALLS = WILD + 1
const touching = new Int16Array(32 * BALLS)
const counts = new Uint8Array(WALL + 1)
const bounties = new Int32Array(MOST_CELLS + 1)
// A bit for each colour that has a ball.
let colorsOnBoard = 0

const COLOR_BITS = (1 << WILD) - 2

/** Finds the regions of a board and the balls that can reach each, and returns how many cells are empty. */
export function survey(grid: Grid, board: Board, areStonesWanted: boolean): number {
  const { cells } = board
  const free = findRegions(grid, cells)
  bountiesLeft = findBounties(grid, board, areStonesWanted, bounties)
  balls.fill(0)
  touching.fill(0)
  colorsOnBoard = 0
  for (let cell = 0; cell < grid.size; cell++) {
    const color = cells[cell]!
    if (!color || color >= STONE) continue
    balls[color]!++
    colorsOnBoard |= 1 << color
    let bits = 0
    for (let side = 0; side < 4; side++) {
      const region = regions.of[grid.beside[cell * 8 + side]!]!
      if (!region || (bits >> region) & 1) continue
      bits |= 1 << region
      touching[(region & 31) * BALLS + color]!++
    }
    touches[cell] = bits
  }
  return free
}

/** Reads the plans for lines or squares on the board that was last surveyed. */
export function readSites(sites: readonly Site[], cells: Uint8Array, reader: PlanReader): void {
  const hasBounties = bountiesLeft > 0
  for (let index = 0; index < sites.length; index++) {
    const { cells: site, keys } = sites[index]!
    const size = site.length
    let present = 0
    for (let i = 0; i < size; i++) {
      const color = cells[site[i]!]!
      counts[color]!++
      present |= 1 << color
    }
    if (present >> STONE) {
      for (let i = 0; i < size; i++) counts[cells[site[i]!]!] = 0
      continue
    }
    const gaps = counts[0]!
    const wilds = counts[WILD]!
    counts[0] = counts[WILD] = 0
    const bounty = hasBounties ? bountyOf(bounties, site, size) : 0
    // A site with a bounty is worth starting from nothing.
    if (bounty) present = colorsOnBoard
    for (present &= COLOR_BITS; present; present &= present - 1) {
      const color = 31 - Math.clz32(present & -present)
      const own = counts[color]! + wilds
      counts[color] = 0
      const strangers = size - gaps - own
      // A stranger must leave before its cell can be filled.
      let moves = gaps + 2 * strangers
      if (strangers > own + 1 + bounty || !reader.wants(color, size, bounty, moves)) continue
      // If all its keys are filled, one must be opened again.
      if (own >= keys.length && keys.every((key) => cells[key] === color || cells[key] === WILD))
        moves++
      reader.read(color, size, bounty, moves, moves + hindrance(cells, site, color, size), site)
    }
  }
}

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
  for (let gap = 0; gap < grid.size; gap++) {
    if (cells[gap]) continue
    let near = bountiesLeft && bounties[gap] ? colorsOnBoard : 0
    for (let side = 0; side < 4; side++) near |= 1 << cells[grid.beside[gap * 8 + side]!]!
    for (near &= COLOR_BITS; near; near &= near - 1) {
      const color = 31 - Math.clz32(near & -near)
      const count = findBlock(grid, cells, gap, color)
      const size = Math.max(count, sizeFor(color))
      const moves = size - count + 1
      const bounty = bountiesLeft && bountyOf(bounties, found, count)
      if (!reader.wants(color, size, bounty, moves)) continue
      const joined = Array<number>(count)
      for (let i = 0; i < count; i++) joined[i] = found[i]!
      const region = regions.of[gap]!
      const cramped = Math.max(0, moves - (regions.ends[region]! - regions.ends[region - 1]!))
      const work = moves + cramped + hindrance(cells, joined, color, size)
      reader.read(color, size, bounty, moves, work, joined)
    }
  }
}

/** The work that a plan needs beyond its own moves. */
function hindrance(
  cells: Uint8Array,
  plan: readonly number[],
  color: number,
  size: number,
): number {
  let missing = Math.max(0, size - balls[color]! - balls[WILD]!)
  let work = missing * NOT_YET_DEALT
  let region = 0
  let spare = 0
  const own = (1 << color) | (1 << WILD)
  for (let i = 0; i < plan.length; i++) {
    const cell = plan[i]!
    if (cells[cell]) {
      if (!((own >> cells[cell]) & 1)) work += touches[cell] ? -USEFUL_MOVE : OUT_OF_REACH
      continue
    }
    if (regions.of[cell] !== region) {
      region = regions.of[cell]!
      spare = touching[(region & 31) * BALLS + color]! + touching[(region & 31) * BALLS + WILD]!
      // The plan's own balls are not spare. Testing bits is quicker here than a branch.
      for (let j = 0; j < plan.length; j++)
        spare -= (own >> cells[plan[j]!]!) & (touches[plan[j]!]! >> region) & 1
    }
    if (spare-- > 0) continue
    // A ball that has yet to spawn is likely to reach a region that is bigger than the plan.
    if (missing-- <= 0 || regions.ends[region]! - regions.ends[region - 1]! < size)
      work += OUT_OF_REACH
  }
  return work
}
