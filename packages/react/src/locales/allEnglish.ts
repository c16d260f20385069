// English with the add-ons' words, as each other language's file has them.
import { english, type LinesReplayMessages } from '../replay/messages.js'
import board from './en.js'

export { english as coach } from '../coach/messages.js'
export { english as scoreboard } from '../scoreboard/messages.js'
export { default, format } from './en.js'

/** The replay's default words with the board's, and numbers grouped as English groups them. */
export const replay: Required<LinesReplayMessages> = { ...board, ...english }
