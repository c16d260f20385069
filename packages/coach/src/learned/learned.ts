import type { Grid } from '@lines/core/kernel'
import type { Judge } from '../judge.js'
import { describe, slots } from './features.js'
import { guessMoves } from './guess.js'
import { tilingOf } from './tiling.js'
import { logDanger, type Weights } from './value.js'

/** The judge that trained weights make of a grid. */
export function learnedJudge(grid: Grid, { value, guide }: Weights): Judge {
  const tiling = tilingOf(grid)
  return {
    danger: (state, after) => Math.exp(logDanger(value, slots, 0, describe(tiling, state, after))),
    guess: (state) => guessMoves(tiling, guide, state),
  }
}
