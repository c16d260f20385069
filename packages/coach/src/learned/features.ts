import { regions } from '@lines/core/kernel'
import type { State } from '../board/state.js'
import type { AfterMove } from '../board/turn.js'
import { MOST_LEARNED_CELLS as CELLS, readPatches, readWindows, type Tiling } from './tiling.js'
import { prospects, survey, weighWindow } from './prospects.js'
import { FAR, TABLES } from './slots.js'

/** The slots of the board that was last described. */
export const slots = new Uint16Array(12 * CELLS)

const codes = new Int32Array(4 * CELLS)
const patches = new Int32Array(CELLS)
const due = new Uint8Array(9)
const { access, serves, blocks, balls, mobile, best, second } = prospects
const { min, max } = Math

// What comes next: another move, a move after a spawn, one ball out of its place, or a whole spawn.
const [CLEARED, SPAWNED, DISPLACED, FALLING] = [0, 1, 2, 3]

/** Writes the features of the board after a move to `slots`, and returns how many there are. `slots.ts` explains each. */
export function describe(
  tiling: Tiling,
  state: State,
  { cells, cleared, falling }: AfterMove,
): number {
  const phase = cleared
    ? CLEARED
    : !falling.length
      ? SPAWNED
      : falling.length < state.spawn
        ? DISPLACED
        : FALLING
  const free = survey(tiling, cells)
  let count = addWindows(tiling, cells, 0)
  count = addCells(tiling, cells, count)
  count = addColors(cleared ? state.nextColors : falling, phase, count)
  count = addRegions(free, count)

  const room = max(0, free - falling.length)
  const variant = (tiling.grid.axes > 2 ? 2 : 0) + (state.showsCells ? 1 : 0)
  slots[count++] = TABLES.room + min(room, 99)
  slots[count++] = TABLES.phase + (variant * 4 + phase) * 8 + min(room >> 3, 7)
  slots[count++] = TABLES.dealt + variant * 9 + state.dealt
  slots[count++] = TABLES.area + variant * 10 + (tiling.grid.size >> 4)
  return count
}

function addWindows(tiling: Tiling, cells: Uint8Array, count: number): number {
  const { windowCount, windowSlots, patternOf, leadOf } = tiling
  readWindows(tiling, cells, codes)
  for (let window = 0; window < windowCount; window++) {
    const code = codes[window]!
    if (!code) continue
    slots[count++] = windowSlots[window]! + patternOf[code]!
    if (leadOf[code]) slots[count++] = weighWindow(tiling, cells, window, leadOf[code])
  }
  return count
}

function addCells({ grid, patchSlots, shapeOf }: Tiling, cells: Uint8Array, count: number): number {
  const { ball, gap } = TABLES
  readPatches(grid, cells, patches)
  for (let cell = 0; cell < grid.size; cell++) {
    if (patches[cell]) slots[count++] = patchSlots[cell]! + shapeOf[patches[cell]!]!
    const color = cells[cell]!
    const distances = serves[cell]! * (FAR + 1) + blocks[cell]!
    const inMain = access[cell]! & 1
    if (color)
      slots[count++] =
        ball +
        (distances * 4 + inMain + (access[cell]! > 1 ? 2 : 0)) * 2 +
        (serves[cell] === best[color] ? 1 : 0)
    else if (blocks[cell]! < FAR) slots[count++] = gap + distances * 2 + inMain
  }
  return count
}

function addColors(coming: readonly number[], phase: number, count: number): number {
  for (const color of coming) due[color]!++
  let [first, next, third] = [5, 5, 5]
  for (let color = 1; color < 9; color++) {
    const own = balls[color]!
    const distance = best[color]!
    const dueNow = due[color]!
    due[color] = 0
    if (!own) continue
    slots[count++] = TABLES.progress + min(own, 13) * (FAR + 1) + distance
    slots[count++] = TABLES.choice + (distance * (FAR + 1) + second[color]!) * 4 + phase
    slots[count++] = TABLES.mobility + min(own, 11) * 9 + min(mobile[color]!, 8)
    if (dueNow)
      slots[count++] =
        TABLES.due +
        (((phase === CLEARED ? 0 : 2) + min(dueNow, 2) - 1) * 8 + min(own, 8) - 1) * (FAR + 1) +
        distance
    third = min(third, max(next, distance))
    next = min(next, max(first, distance))
    first = min(first, distance)
  }
  slots[count++] =
    TABLES.nearest +
    (((first - 1) * 5 + next - 1) * 5 + third - 1) * 2 +
    (phase === FALLING ? 0 : 1)
  return count
}

function addRegions(free: number, count: number): number {
  const { ends } = regions
  let main = 0
  for (let region = 1; region <= regions.count; region++) {
    const size = ends[region]! - ends[region - 1]!
    if (region === prospects.main) main = size
    else slots[count++] = TABLES.pocket + min(size, 23)
  }
  slots[count++] = TABLES.main + min(main, 99)
  slots[count++] = TABLES.cutOff + min(free - main, 31)
  slots[count++] = TABLES.regions + min(regions.count, 15)
  return count
}
