'use client'

import board from '../../locales/ru.js'
import type { LinesReplayMessages } from '../messages.js'

/** The replay's words with the board's, in Russian, model-translated. */
const ru: Required<LinesReplayMessages> = {
  ...board,
  replay: 'Повтор',
  play: 'Воспроизвести',
  pause: 'Пауза',
  stepBack: 'Ход назад',
  stepForward: 'Ход вперёд',
  turn: 'Ход',
  speed: 'Скорость',
}
export { ru as default }
