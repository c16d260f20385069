// Practice's level is worked out from the marks of the puzzles that it served, so it merges as they do.
import { numberIn, type AllMarks, type Marks } from '../model/marks.js'

// A failure undoes three solves, so the level settles where three puzzles in four are solved.
const UP = 0.25
const DOWN = 0.75

// Until the first failure it climbs faster, so that a good player soon meets their match.
const FIRST_UP = 0.5

const [LOWEST, HIGHEST] = [1, 7.75]

/** Whether each of Practice's puzzles was solved before any hint or failure, in the order that was settled. */
export function outcomesIn(all: AllMarks): boolean[] {
  return Object.values(all)
    .filter((marks) => numberIn(marks, 'practice') && settledAt(marks) < Infinity)
    .sort((a, b) => settledAt(a) - settledAt(b))
    .map((marks) => marks.unaided === settledAt(marks))
}

/** The level after some outcomes. Its whole part is the difficulty to serve. */
export function levelAfter(outcomes: readonly boolean[]): number {
  let [level, up] = [LOWEST, FIRST_UP]
  for (const isSolved of outcomes) {
    if (!isSolved) up = UP
    level = Math.min(HIGHEST, Math.max(LOWEST, isSolved ? level + up : level - DOWN))
  }
  return level
}

/** The name of a puzzle that Practice has served and that still waits for its outcome. */
export function waitingIn(all: AllMarks): string | undefined {
  return Object.keys(all).find(
    (name) => numberIn(all[name], 'practice') && settledAt(all[name]!) === Infinity,
  )
}

function settledAt({ unaided = Infinity, hinted = Infinity, failed = Infinity }: Marks): number {
  return Math.min(unaided, hinted, failed)
}
