import { createGame, encodeGame } from '@lines/core'
import { toPuzzle, type Puzzle } from '../puzzle.js'
import { findEntry } from './find.js'
import type { Chapter } from './ideas.js'
import { createRandom } from './random.js'
import { chapterFor, difficultiesOf, recipeFor } from './recipes.js'

/** What puzzle to make. */
export interface GenerateOptions {
  /** Up to 100 characters. Within a release, the same options always give the same puzzle. */
  readonly seed: string | number
  /** A whole number from 1 to 7. */
  readonly difficulty: number
  /** The name of a chapter, whose idea every shortest solution will use. */
  readonly chapter?: string | undefined
}

const HARDEST = 7
const LONGEST_SEED = 100

// With another idea for each climb, the ideas that are quickest to find would crowd out the rest.
const CLIMBS_PER_IDEA = 5

const MOST_CLIMBS = 20_000

/**
 * Makes a puzzle whose limit is proven to be the least. Its `id` is the compact form of its unplayed
 * game, and its `chapter` is `generated` unless one was asked for. It is bounded by work, never by
 * the clock, and can take seconds, so on a page call it in a worker.
 * @throws RangeError if an option is invalid, or the chapter has no puzzles of that difficulty.
 */
export function generatePuzzle(options: GenerateOptions): Puzzle {
  checkOptions(options)
  const { seed, difficulty, chapter } = options
  const random = createRandom(`${seed} ${difficulty} ${chapter ?? ''}`)
  let idea = chapter as Chapter | undefined
  for (let climbs = 0; climbs < MOST_CLIMBS; climbs++) {
    if (!chapter && climbs % CLIMBS_PER_IDEA === 0) idea = chapterFor(difficulty, random)
    const entry = findEntry(recipeFor(difficulty, idea, random), random)
    if (entry?.difficulty !== difficulty) continue
    const puzzle = toPuzzle('', chapter ?? 'generated', entry)
    return { ...puzzle, id: encodeGame(createGame(puzzle.options)) }
  }
  throw new RangeError('No puzzle was found for this seed. Try another.')
}

function checkOptions({ seed, difficulty, chapter }: GenerateOptions): void {
  const isSeed = typeof seed === 'string' ? seed.length <= LONGEST_SEED : Number.isFinite(seed)
  if (!isSeed)
    throw new RangeError(
      `seed must be a finite number, or text of at most ${LONGEST_SEED} characters.`,
    )
  if (chapter !== undefined && !Object.hasOwn(difficultiesOf, chapter))
    throw new RangeError(`chapter must be one of ${Object.keys(difficultiesOf).join(', ')}.`)
  const [least, most] = chapter ? difficultiesOf[chapter as Chapter] : [1, HARDEST]
  if (!Number.isInteger(difficulty) || difficulty < least || difficulty > most)
    throw new RangeError(
      `difficulty must be a whole number from ${least} to ${most}${chapter ? ` in ${chapter}` : ''}.`,
    )
}
