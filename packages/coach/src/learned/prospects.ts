import { findRegions, regions } from '@lines/core/kernel'
import { MOST_LEARNED_CELLS as CELLS, type Tiling } from './tiling.js'
import { LINE } from './patterns.js'
import { FAR, TABLES } from './slots.js'

/** Who can go where, and how near each colour is to a line. It describes the board last surveyed. */
export const prospects = {
  /** The main region's number. */
  main: 0,
  /** For an empty cell, its region's bit. For a ball, the bits of the regions beside it. The main one is bit 0. */
  access: new Int32Array(CELLS + 1),
  /** For a ball, the best distance of a window that its colour leads. For a gap, the second best of any. */
  serves: new Uint8Array(CELLS),
  /** For a ball, the best distance of a window that another colour leads. For a gap, the best of any. */
  blocks: new Uint8Array(CELLS),
  // The rest are by colour.
  balls: new Int32Array(9),
  mobile: new Int32Array(9),
  best: new Int32Array(9),
  /** The best distance on another row than the best's. */
  second: new Int32Array(9),
}

const { access, serves, blocks, balls, mobile, best, second } = prospects
const regionBits = new Int32Array(CELLS + 1)
const ballsByColor = new Uint8Array(9 * CELLS)
const reachByColor = new Int32Array(9)
const bestRows = new Int32Array(9)
const { pair: PAIR, strong: STRONG } = TABLES

/** Starts `prospects` afresh for a board, with no window weighed yet. Returns its count of empty cells. */
export function survey({ grid }: Tiling, cells: Uint8Array): number {
  const { size, beside } = grid
  const free = findRegions(grid, cells)
  const { count, ends, of: regionOf } = regions
  let main = 0
  for (let region = 1, most = 0; region <= count; region++) {
    // Regions past the thirtieth share a bit, which only blurs a feature.
    regionBits[region] = 1 << Math.min(region, 30)
    const length = ends[region]! - ends[region - 1]!
    if (length > most) {
      most = length
      main = region
    }
  }
  if (main) regionBits[main] = 1
  prospects.main = main

  for (let color = 1; color < 9; color++) {
    balls[color] = mobile[color] = reachByColor[color] = 0
    best[color] = second[color] = FAR
    bestRows[color] = -1
  }
  for (let cell = 0; cell < size; cell++) {
    serves[cell] = blocks[cell] = FAR
    const color = cells[cell]!
    if (!color) {
      access[cell] = regionBits[regionOf[cell]!]!
      continue
    }
    const side = cell * 8
    const bits =
      regionBits[regionOf[beside[side]!]!]! |
      regionBits[regionOf[beside[side + 1]!]!]! |
      regionBits[regionOf[beside[side + 2]!]!]! |
      regionBits[regionOf[beside[side + 3]!]!]!
    access[cell] = bits
    reachByColor[color]! |= bits
    mobile[color]! += bits & 1
    ballsByColor[color * CELLS + balls[color]!++] = cell
  }
  return free
}

/** Works out how far a window that a colour leads is from a line, notes it in `prospects`, and returns its slot. */
export function weighWindow(
  tiling: Tiling,
  cells: Uint8Array,
  window: number,
  lead: number,
): number {
  const { windowCells, placeIn } = tiling
  const color = lead & 15
  const own = (lead >> 4) & 7
  const others = lead >> 7
  const wanted = LINE - own
  const spare = balls[color]! - own
  const first = window * LINE

  let ways = 0
  let stuck = 0
  for (let i = first; i < first + LINE; i++) {
    const cell = windowCells[i]!
    if (cells[cell] === color) continue
    ways |= access[cell]!
    if (cells[cell] && !(access[cell]! & 1)) stuck++
  }

  // A donor is a ball of the colour, outside the window, that can roll to it. Pairs are too many to count for.
  let donors = own > 2 ? 0 : spare
  let reach = own > 2 ? 0 : reachByColor[color]!
  for (let i = color * CELLS, end = own > 2 ? i + balls[color]! : i; i < end; i++) {
    const cell = ballsByColor[i]!
    if (!(access[cell]! & ways) || placeIn[window * tiling.grid.size + cell]) continue
    donors++
    reach |= access[cell]!
  }
  let shut = 0
  for (let i = first; i < first + LINE; i++)
    if (!cells[windowCells[i]!] && !(access[windowCells[i]!]! & reach)) shut++

  const distance =
    wanted + others + stuck + Math.max(shut, wanted - donors) + (own > 2 && spare < wanted ? 1 : 0)
  if (distance < FAR) noteDistance(tiling, cells, window, color, distance)
  if (own === 2) return PAIR + ((others + stuck) * 4 + shut) * 5 + Math.min(spare, 4)
  return (
    STRONG +
    (((((own - 3) * 3 + others) * 3 + stuck) * 3 + shut) * 4 + Math.min(donors, 3)) * 4 +
    Math.min(spare, 3)
  )
}

function noteDistance(
  { windowCells, windowRows }: Tiling,
  cells: Uint8Array,
  window: number,
  color: number,
  distance: number,
): void {
  const row = windowRows[window]!
  if (row !== bestRows[color])
    second[color] = Math.min(second[color]!, Math.max(distance, best[color]!))
  if (distance < best[color]!) {
    best[color] = distance
    bestRows[color] = row
  }
  for (let i = window * LINE; i < (window + 1) * LINE; i++) {
    const cell = windowCells[i]!
    if (cells[cell] === color) serves[cell] = Math.min(serves[cell]!, distance)
    else {
      if (!cells[cell]) serves[cell] = Math.min(serves[cell]!, Math.max(distance, blocks[cell]!))
      blocks[cell] = Math.min(blocks[cell]!, distance)
    }
  }
}
