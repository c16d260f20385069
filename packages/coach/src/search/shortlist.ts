import { findRegions, MOST_CELLS, regions, WILD } from '@lines/core/kernel'
import { pack, type Packed } from '../board/packed.js'
import type { State } from '../board/state.js'
import { ballsFinishing, wouldClear } from '../board/finishing.js'
import type { Guesses } from '../judge.js'

/** The best few of many moves, in order. */
class Podium {
  readonly moves: Packed[] = []
  private readonly guesses: number[] = []
  private readonly places: number
  /** The guess that a move must beat to get on. */
  bar: number

  constructor(places: number) {
    this.places = places
    this.bar = places ? Infinity : -Infinity
  }

  offer(move: Packed, guess: number): void {
    if (guess >= this.bar) return
    const { moves, guesses, places } = this
    let place = Math.min(moves.length, places - 1)
    for (; place > 0 && guesses[place - 1]! > guess; place--) {
      moves[place] = moves[place - 1]!
      guesses[place] = guesses[place - 1]!
    }
    moves[place] = move
    guesses[place] = guess
    if (moves.length === places) this.bar = guesses[places - 1]!
  }
}

// For each empty cell, a bit for every ball that may finish a group there.
const finishing = new Int16Array(MOST_CELLS)

/** The legal moves that look best: up to `count` that clear nothing, after up to `clears` that do. */
export function shortlist(
  state: State,
  { lift, drop, overlap }: Guesses,
  count: number,
  clears = Math.ceil(count / 2),
): Packed[] {
  const { grid, cells } = state
  const { size, beside } = grid
  const { of: regionOf, cells: empty, ends } = regions
  const free = findRegions(grid, cells)
  for (let i = 0; i < free; i++) finishing[empty[i]!] = ballsFinishing(grid, cells, empty[i]!)

  const quiet = new Podium(count)
  const clearing = new Podium(clears)
  for (let from = 0; from < size; from++) {
    const color = cells[from]!
    if (!color || color > WILD) continue
    const lifted = lift[from]!
    const slot = color === WILD ? 0 : color
    sides: for (let side = from * 8; side < from * 8 + 4; side++) {
      const region = regionOf[beside[side]!]!
      if (!region) continue
      for (let seen = from * 8; seen < side; seen++)
        if (regionOf[beside[seen]!] === region) continue sides
      for (let i = ends[region - 1]!, end = ends[region]!; i < end; i++) {
        const to = empty[i]!
        const guess = lifted + drop[to * 9 + slot]!
        if ((finishing[to]! >> color) & 1 && wouldClear(grid, cells, from, to))
          clearing.offer(pack(from, to), guess)
        else if (guess < quiet.bar) quiet.offer(pack(from, to), guess + overlap(from, to))
      }
    }
  }
  return clearing.moves.length ? clearing.moves.concat(quiet.moves) : quiet.moves
}

const NO_GUESSES: Guesses = {
  lift: new Float32Array(MOST_CELLS),
  drop: new Float32Array(MOST_CELLS * 9),
  overlap: () => 0,
}

/** Every move that clears a group. */
export function clearingMoves(state: State): Packed[] {
  return shortlist(state, NO_GUESSES, 0, Infinity)
}

/** Every legal move. */
export function allMoves(state: State): Packed[] {
  return shortlist(state, NO_GUESSES, Infinity, Infinity)
}
