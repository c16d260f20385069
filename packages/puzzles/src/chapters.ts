import { chapterLines } from './data/chapters.js'
import { parseEntry, toPuzzle, type Puzzle } from './puzzle.js'

/** The puzzles of every chapter, in the order of play. */
export const puzzles: readonly Puzzle[] = Object.entries(chapterLines).flatMap(([chapter, lines]) =>
  lines.map((line, i) => toPuzzle(`${chapter}-${i + 1}`, chapter, parseEntry(line))),
)
