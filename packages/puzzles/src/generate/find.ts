import { disguise } from '../disguise.js'
import { palette, type Entry } from '../puzzle.js'
import { climb } from './climb.js'
import { difficultyOf, plainestSolution } from './measures.js'
import type { Random } from './random.js'
import type { Recipe } from './recipes.js'
import { boardText } from './sketch.js'

/** Climbs once towards a recipe, and gives the puzzle if it gets there. The generator and the miner both use this. */
export function findEntry(recipe: Recipe, random: Random): Entry | undefined {
  const find = climb(recipe, random)
  if (!find) return undefined
  const { sketch, solved } = find
  const entry = {
    board: boardText(sketch),
    goal: sketch.goal,
    lineLength: sketch.grid.groupSize,
    diagonals: sketch.grid.axes > 2,
    difficulty: difficultyOf(solved),
    solution: plainestSolution(solved.start).map(({ from, to }) => ({ from, to })),
  }
  // Recipes always put green first.
  return disguise(entry, 0, random(palette.length))
}
