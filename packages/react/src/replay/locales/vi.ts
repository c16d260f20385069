'use client'

import board from '../../locales/vi.js'
import type { LinesReplayMessages } from '../messages.js'

/** The replay's words with the board's, in Vietnamese, model-translated. */
const vi: Required<LinesReplayMessages> = {
  ...board,
  replay: 'Xem lại',
  play: 'Phát',
  pause: 'Tạm dừng',
  stepBack: 'Lùi một lượt',
  stepForward: 'Tiến một lượt',
  turn: 'Lượt',
  speed: 'Tốc độ',
}
export { vi as default }
