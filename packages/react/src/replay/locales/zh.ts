'use client'

import board from '../../locales/zh.js'
import type { LinesReplayMessages } from '../messages.js'

/** The replay's words with the board's, in Chinese, model-translated. */
const zh: Required<LinesReplayMessages> = {
  ...board,
  replay: '回放',
  play: '播放',
  pause: '暂停',
  stepBack: '上一步',
  stepForward: '下一步',
  turn: '步数',
  speed: '速度',
}
export { zh as default }
