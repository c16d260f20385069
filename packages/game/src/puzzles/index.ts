export { titleOf } from './puzzles.js'
export { DailyPuzzleCard } from './PuzzleStarter.js'
