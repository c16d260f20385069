import { decodeGame, type GameOptions, type Move } from '@lines/core'
import { dailyPuzzle, puzzles, type Puzzle } from '@lines/puzzles'
import type { Words } from '../locales/en.js'
import { isDay, streakOf } from '../model/days.js'
import { numberIn, type AllMarks } from '../model/marks.js'

/** A puzzle of any source. One that came as a position has only its options. */
export type AnyPuzzle = Partial<Puzzle> & { options: GameOptions; solution?: readonly Move[] }

/** The chapters in the order of play, each with its puzzles. */
export const chapters: readonly { name: string; puzzles: Puzzle[] }[] = [
  ...new Set(puzzles.map(({ chapter }) => chapter)),
].map((name) => ({ name, puzzles: puzzles.filter(({ chapter }) => chapter === name) }))

/** The puzzle that an id, a day or a compact form names. That name is also its key in the marks, and its link. */
export function puzzleNamed(name: string): AnyPuzzle | undefined {
  if (isDay(name)) return dailyPuzzle(name)
  const read = decodeGame(name)
  if (!read.ok) return puzzles.find(({ id }) => id === name)
  const { start } = read.game
  return start.board && start.rules.goal && !start.rules.spawn ? { options: start } : undefined
}

/** The difficulty of a puzzle, if it is shipped or Practice served it. */
export function difficultyOf(name: string, puzzle: AnyPuzzle, all: AllMarks): number {
  return puzzle.difficulty ?? numberIn(all[name], 'practice')
}

/** A puzzle's chapter and number, or else what kind it is. */
export function titleOf({ id, chapter }: AnyPuzzle, words: Words, isPractice = false): string {
  const place = chapters
    .find(({ name }) => name === chapter)
    ?.puzzles.findIndex((each) => each.id === id)
  if (place !== undefined && place >= 0) return `${words.chapters[chapter!]![0]} ${place + 1}`
  return chapter === 'daily' ? words.dailyPuzzle : isPractice ? words.practice : words.puzzle
}

/** The first unsolved puzzle after one, or else after the one that was solved last. There is none once all are solved. */
export function nextPuzzle(all: AllMarks, after?: string): Puzzle | undefined {
  const solvedAt = ({ id }: Puzzle): number => all[id]?.solved ?? 0
  const [latest] = puzzles.filter(solvedAt).sort((a, b) => solvedAt(b) - solvedAt(a))
  const last = puzzles.find(({ id }) => id === after) ?? latest
  const start = last ? puzzles.indexOf(last) + 1 : 0
  return [...puzzles.slice(start), ...puzzles.slice(0, start)].find(
    (puzzle) => puzzle !== last && !solvedAt(puzzle),
  )
}

/** Whether a puzzle was the last of its chapter to be solved. */
export function endsChapter({ id, chapter }: AnyPuzzle, all: AllMarks): boolean {
  const times = puzzles
    .filter((each) => each.chapter === chapter)
    .map((each) => all[each.id]?.solved)
  const own = all[id ?? '']?.solved
  return times.length > 0 && own !== undefined && times.every((time) => time && time <= own)
}

/** How many daily puzzles in a row were solved, up to a day. One that was begun late does not count. */
export function puzzleStreak(all: AllMarks, day: string): number {
  const days = Object.keys(all).filter((name) => all[name]!.solved && all[name]!.onTime)
  return streakOf(new Set(days), day)
}
