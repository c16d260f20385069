import { solve } from '@lines/coach'
import { createPosition, legalMoves, play, type Position } from '@lines/core'
import { parseEntry, toPuzzle, type Entry } from '../src/puzzle.js'
import { ideas, type Chapter } from '../src/generate/ideas.js'
import { difficultyOf, isNarrow, surprise } from '../src/generate/measures.js'
import { solveAll } from '../src/generate/search.js'
import { sketchOf } from '../src/generate/sketch.js'

/** What a full search shows of a stored puzzle. */
export interface Proof {
  readonly entry: Entry
  /** Each way in which the puzzle is not what is promised. */
  readonly faults: readonly string[]
  readonly narrow: boolean
  readonly surprise: number
  /** Whether the coach's solver, which shares no code with the miner, finished and agreed. */
  readonly confirmed: boolean
}

/** Searches a line of data afresh, with no bound on the work. */
export function prove(line: string, chapter?: Chapter): Proof {
  const entry = parseEntry(line)
  const limit = entry.solution.length
  const sketch = sketchOf(entry)
  const solved = solveAll(sketch, limit)
  if (!solved)
    return { entry, faults: ['has no solution'], narrow: false, surprise: 0, confirmed: false }

  const position = createPosition(toPuzzle('', '', entry).options)
  const coach = solve(position)
  const confirmed = coach.ok && coach.moves.length === limit
  const checks = {
    'has a shorter solution': solved.moves === limit,
    'lacks the idea of its chapter': !chapter || ideas[chapter](solved, sketch),
    'has the wrong difficulty': difficultyOf(solved) === entry.difficulty,
    'is not won by its stored solution': outcomeAfter(position, entry) === 'goal',
    'has other first moves in core': legalMoves(position).length === solved.start.legalMoves,
    'gets another answer from the coach': confirmed || (!coach.ok && coach.code === 'too-hard'),
  }
  return {
    entry,
    faults: Object.entries(checks).flatMap(([fault, passed]) => (passed ? [] : [fault])),
    narrow: isNarrow(solved.start),
    surprise: surprise(solved.start),
    confirmed,
  }
}

/** How the game ends once the solution is played, if it can be played and does end. */
export function outcomeAfter(
  start: Position,
  { solution }: Pick<Entry, 'solution'>,
): Position['outcome'] {
  let position = start
  for (const move of solution) {
    const turn = play(position, move)
    if (!turn.ok) return undefined
    position = turn.position
  }
  return position.outcome
}
