import type { LinesScoreboardMessages } from '../messages.js'

/** The scoreboard's words in Russian, model-translated. */
const ru: LinesScoreboardMessages = {
  locale: 'ru',
  rank: 'Место',
  name: 'Имя',
  score: 'Счёт',
  turns: 'Ходы',
  date: 'Дата',
  action: 'Действия',
  you: 'Вы',
  thisGame: 'Эта игра',
  assisted: 'С отменой или подсказкой',
  empty: 'Доиграйте партию, и она появится здесь.',
  failed: 'Сохранённые рекорды сейчас недоступны.',
}
export { ru as default }
