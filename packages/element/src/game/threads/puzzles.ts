import address from '@lines/puzzles/worker?worker&url'
import { startFrom } from './start.js'

/** Starts the puzzles' generator. The build puts this in the place of `#puzzle-thread`. */
export const startThread = (): Worker => startFrom(address)
