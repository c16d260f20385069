'use client'

import board from '../../locales/en.js'
import { english, type LinesReplayMessages } from '../messages.js'

/** The replay's default words with the board's, and numbers grouped as English groups them. */
const en: Required<LinesReplayMessages> = {
  ...board,
  ...english,
}
export { en as default }
