import type { State } from '../board/state.js'
import type { Guesses } from '../judge.js'
import { MOST_LEARNED_CELLS as CELLS, readPatches, readWindows, type Tiling } from './tiling.js'
import { PLACES } from './patterns.js'

const lift = new Float32Array(CELLS)
const drop = new Float32Array(CELLS * 9)
const expected = new Uint8Array(CELLS + 1)
const codes = new Int32Array(4 * CELLS)
const patches = new Int32Array(CELLS)

// The bit that a cell is in the patch of its neighbour in each of the grid's eight directions.
const BIT_SEEN_FROM = Int32Array.of(8, 32, 2, 128, 1, 256, 4, 64)
const OWN_BIT = 16

/** Guesses at every move from the windows and patches that it changes. It holds until the next call. */
export function guessMoves(tiling: Tiling, guide: Float32Array, state: State): Guesses {
  const { grid, members, memberStarts, windowSlots, patternOf, placeIn } = tiling
  const { cells, nextCells, nextColors } = state
  const { size } = grid

  // A move that clears nothing meets the previewed balls, so the guess is made with them in place.
  expected.set(cells)
  for (let i = 0; i < nextCells.length; i++)
    if (nextCells[i]! >= 0) expected[nextCells[i]!] ||= nextColors[i]!
  readWindows(tiling, expected, codes)
  readPatches(grid, expected, patches)
  let highest = 0
  for (let cell = 0; cell < size; cell++) highest = Math.max(highest, cells[cell]!)

  for (let cell = 0; cell < size; cell++) {
    const color = expected[cell]!
    const isBall = cells[cell] !== 0
    const patchChange = color && !isBall ? 0 : flipPatches(tiling, guide, cell)
    let lifted = patchChange
    if (!isBall) for (let each = 1; each <= highest; each++) drop[cell * 9 + each] = patchChange
    for (let i = memberStarts[cell]!, end = memberStarts[cell + 1]!; i < end; i++) {
      const window = members[i]! >> 3
      const place = PLACES[members[i]! & 7]!
      const slot = windowSlots[window]!
      const now = guide[slot + patternOf[codes[window]!]!]!
      const without = codes[window]! - color * place
      if (isBall) lifted += guide[slot + patternOf[without]!]! - now
      else
        for (let each = 1; each <= highest; each++)
          drop[cell * 9 + each]! += guide[slot + patternOf[without + each * place]!]! - now
    }
    lift[cell] = lifted
  }

  function overlap(from: number, to: number): number {
    let change = 0
    for (let i = memberStarts[from]!, end = memberStarts[from + 1]!; i < end; i++) {
      const window = members[i]! >> 3
      const place = placeIn[window * size + to]!
      if (!place) continue
      const slot = windowSlots[window]!
      const code = codes[window]!
      const left = -cells[from]! * PLACES[members[i]! & 7]!
      const arrived = (cells[from]! - expected[to]!) * PLACES[place - 1]!
      change += guide[slot + patternOf[code + left + arrived]!]! + guide[slot + patternOf[code]!]!
      change -= guide[slot + patternOf[code + left]!]! + guide[slot + patternOf[code + arrived]!]!
    }
    return change
  }
  return { lift, drop, overlap }
}

/** The change in the patches around a cell if it fills or empties. */
function flipPatches(
  { grid: { size, beside }, patchSlots, shapeOf }: Tiling,
  guide: Float32Array,
  cell: number,
): number {
  let change = 0
  for (let direction = 0; direction <= 8; direction++) {
    const centre = direction < 8 ? beside[cell * 8 + direction]! : cell
    if (centre === size) continue
    const flipped = patches[centre]! ^ (direction < 8 ? BIT_SEEN_FROM[direction]! : OWN_BIT)
    change +=
      guide[patchSlots[centre]! + shapeOf[flipped]!]! -
      guide[patchSlots[centre]! + shapeOf[patches[centre]!]!]!
  }
  return change
}
