import { dailyPuzzle, puzzles, type Puzzle } from '@lines/puzzles'
import { isDay, streakOf } from './days.js'
import type { Progress } from './progress.js'

/** The chapters in the order of play, each with its puzzles. */
export const chapters: readonly { name: string; puzzles: Puzzle[] }[] = [
  ...new Set(puzzles.map(({ chapter }) => chapter)),
].map((name) => ({ name, puzzles: puzzles.filter(({ chapter }) => chapter === name) }))

/** The puzzle that an id or a day names. That name is also its key in the progress, and its link. */
export function puzzleNamed(name: string): Puzzle | undefined {
  return isDay(name) ? dailyPuzzle(name) : puzzles.find(({ id }) => id === name)
}

/** A puzzle's place in its chapter, from 1. */
export function numberOf({ id, chapter }: Puzzle): number {
  return puzzles.filter((each) => each.chapter === chapter).findIndex((each) => each.id === id) + 1
}

/** The first unsolved puzzle after one, or from the start. There is none once all the others are solved. */
export function nextPuzzle({ puzzles: marks }: Progress, after?: Puzzle): Puzzle | undefined {
  const start = puzzles.findIndex(({ id }) => id === after?.id) + 1
  return [...puzzles.slice(start), ...puzzles.slice(0, start)].find(
    ({ id }) => id !== after?.id && !marks[id]?.solved,
  )
}

/** How many daily puzzles in a row were solved, up to a day. One that was begun late does not count. */
export function puzzleStreak({ puzzles: marks }: Progress, day: string): number {
  const days = Object.keys(marks).filter((name) => marks[name]!.solved && marks[name]!.onTime)
  return streakOf(new Set(days), day)
}
