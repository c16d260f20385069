import type { Draft } from '../src/journey/drafts.js'
import type { StageChapter } from '../src/journey/stage.js'

// A saw-tooth: a chapter opens with its easiest stage and ends on its hardest, and the fourth and
// seventh are hard too.
const TARGETS: Record<StageChapter, readonly number[]> = {
  points: [96, 90, 85, 80, 90, 84, 78, 87, 82, 73],
  walls: [90, 81, 75, 69, 80, 74, 67, 77, 71, 62],
  marks: [88, 72, 66, 60, 71, 64, 57, 67, 61, 52],
  stones: [85, 63, 57, 51, 61, 55, 48, 58, 52, 43],
  wilds: [82, 54, 48, 42, 52, 46, 39, 49, 43, 35],
  together: [80, 43, 38, 33, 41, 36, 30, 39, 34, 28],
}

/** The percentage of its tries at a stage that the casual bot should win. */
export function targetOf({ chapter, number }: Draft): number {
  return TARGETS[chapter][number - 1]!
}
