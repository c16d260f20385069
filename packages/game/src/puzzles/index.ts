export { titleOf } from './puzzles.js'
