'use client'

import type { LinesMessages } from '../messages.js'

const numbers = new Intl.NumberFormat('ru')
const plurals = new Intl.PluralRules('ru')

function some(count: number, one: string, few: string, many: string): string {
  const form = plurals.select(count)
  return `${numbers.format(count)} ${form === 'one' ? one : form === 'few' ? few : many}`
}
const points = (count: number): string => some(count, 'очко', 'очка', 'очков')
const balls = (count: number): string => some(count, 'шар', 'шара', 'шаров')

const endings = {
  goal: 'Победа!',
  full: 'Игра окончена',
  stuck: 'Не хватает шаров',
  turns: 'Ходы кончились',
  time: 'Время вышло',
}

/** The board's words in Russian, model-translated. */
const ru: Required<LinesMessages> = {
  green: 'зелёный',
  blue: 'синий',
  orange: 'оранжевый',
  red: 'красный',
  purple: 'фиолетовый',
  cyan: 'голубой',
  yellow: 'жёлтый',
  silver: 'серебристый',
  score: 'Счёт',
  best: 'Рекорд',
  next: 'Далее',
  level: 'Уровень',
  movesLeft: 'Ходов',
  undo: 'Отменить',
  newGame: 'Заново',
  gameOver: 'Игра окончена',
  playAgain: 'Ещё раз',
  board: 'Поле Lines',
  empty: 'пусто',
  unreachable: 'нет пути',
  highlightGood: 'отмечено как удачное',
  highlightBad: 'отмечено как неудачное',
  highlightNeutral: 'отмечено',
  number: (value) => numbers.format(value),
  result: (score, turns) => `${points(score)} за ${some(turns, 'ход', 'хода', 'ходов')}`,
  levelUp: (level) => `Уровень ${level}`,
  coming: (color) => `появится ${color}`,
  moved: (color, from, to) => `Ход: ${color} с ${from} на ${to}`,
  cleared: (count, color, won) => `Убрано: ${color}, ${balls(count)}, ${points(won)}`,
  ballAt: (color, cell) => `${color} на ${cell}`,
  spawned: (list) => `Новые шары: ${list.join(', ')}`,
  spawnedMany: (count) => `Новых шаров: ${count}`,
  atTurn: (turn) => `Ход ${turn}`,
  scoreIs: (score) => `Счёт ${score}`,
  refused: (from, to) => `Нет пути с ${from} на ${to}`,
  hint: (from, to) => `Подсказка: с ${from} на ${to}`,
  redo: 'Вернуть',
  putAside: 'Скрыть',
  showResult: 'Показать итог',
  askNewGame: 'Бросить игру?',
  confirmNewGame: 'Бросить',
  keepPlaying: 'Играть дальше',
  blocked: 'К этой клетке нет пути',
  wiped: 'Поле очищено',
  colorAdded: 'Добавлен новый цвет',
  aboutMovesLeft: 'Когда ходы кончатся, поле очистится и начнётся следующий уровень',
  aboutNext: 'Эти шары появятся после хода, который ничего не убрал',
  aboutComing: 'Маленькие шары на поле показывают, где именно',
  pass: 'Пропуск',
  passed: 'Ход пропущен',
  goal: 'Цель',
  toClear: (count) => `Убрать ${count}`,
  turnsLeft: 'Осталось ходов',
  time: 'Время',
  hurry: 'Время на исходе',
  ended: (outcome) => endings[outcome],
}
export { ru as default }
