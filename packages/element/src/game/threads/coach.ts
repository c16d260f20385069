import address from '@lines/coach/worker?worker&url'
import { startFrom } from './start.js'

/** Starts the coach. The build puts this in the place of `#coach-thread`. */
export const startThread = (): Worker => startFrom(address)
