import { createGame, encodeGame } from '@lines/core'
import { toPuzzle, type Puzzle } from '../puzzle.js'
import { findEntry } from './find.js'
import type { Chapter } from './ideas.js'
import { createRandom } from './random.js'
import { chapterFor, difficultyRanges, recipeFor } from './recipes.js'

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
 * @throws RangeError if an option is invalid, or the difficulty is not among `difficultiesOf(chapter)`.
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

/**
 * The difficulties at which `generatePuzzle` makes a chapter's puzzles, the easiest first. With no
 * chapter, they are 1 to 7, and a name that is no chapter's has none.
 */
export function difficultiesOf(chapter?: string): number[] {
  const all = Array.from({ length: HARDEST }, (_, i) => i + 1)
  if (chapter === undefined) return all
  if (typeof chapter !== 'string' || !Object.hasOwn(difficultyRanges, chapter)) return []
  const [least, most] = difficultyRanges[chapter as Chapter]
  return all.slice(least - 1, most)
}

function checkOptions(options: GenerateOptions): void {
  const { seed, difficulty, chapter } = options ?? {}
  const isSeed = typeof seed === 'string' ? seed.length <= LONGEST_SEED : Number.isFinite(seed)
  if (!isSeed)
    throw new RangeError(
      `seed must be a finite number, or text of at most ${LONGEST_SEED} characters.`,
    )
  const offered = difficultiesOf(chapter)
  if (!offered.length)
    throw new RangeError(`chapter must be one of ${Object.keys(difficultyRanges).join(', ')}.`)
  if (!offered.includes(difficulty))
    throw new RangeError(
      `difficulty must be a whole number from ${offered[0]} to ${offered.at(-1)}${chapter ? ` in ${chapter}` : ''}.`,
    )
}
