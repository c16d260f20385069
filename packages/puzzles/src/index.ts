export { puzzles } from './chapters.js'
export { dailyPuzzle } from './daily.js'
export type { Puzzle } from './puzzle.js'
