'use client'

import type { Reason } from '@lines/coach'
import type { Color } from '@lines/core'
import type { CoachMessages } from '../messages.js'

const plurals = new Intl.PluralRules('ru')

const colors: Record<Color, [one: string, many: string]> = {
  green: ['зелёный', 'зелёных'],
  blue: ['синий', 'синих'],
  orange: ['оранжевый', 'оранжевых'],
  red: ['красный', 'красных'],
  purple: ['фиолетовый', 'фиолетовых'],
  cyan: ['голубой', 'голубых'],
  yellow: ['жёлтый', 'жёлтых'],
  silver: ['серебристый', 'серебристых'],
}

// Each takes the accusative, in which a number keeps its plain form.
const verbs: Record<Reason['type'], [does: string, did: string, would: string]> = {
  clears: ['Убирает', 'убрали', 'убрал бы'],
  builds: ['Собирает', 'собрали', 'собрал бы'],
  frees: ['Освобождает', 'освободили', 'освободил бы'],
  opens: ['Открывает', 'открыли', 'открыл бы'],
  breaks: ['Покидает', 'покинули', 'покинул бы'],
  blocks: ['Стесняет', 'стеснили', 'стеснил бы'],
  seals: ['Запирает', 'заперли', 'запер бы'],
}

function say({ type, cells, color, missing, blocker }: Reason, form: 0 | 1 | 2): string {
  const things = color
    ? balls(cells.length, color)
    : some(cells.length, 'клетку', 'клетки', 'клеток')
  const toGo = type === 'builds' ? `, останется добавить ${missing}` : ''
  const inTheWay = blocker === undefined ? '' : ', но один шар ещё мешает'
  return `${verbs[type][form]} ${things}${toGo}${inTheWay}.`
}

function balls(count: number, color: Color): string {
  const [one, many] = colors[color]
  return some(count, `${one} шар`, `${many} шара`, `${many} шаров`)
}

function some(count: number, one: string, few: string, many: string): string {
  const form = plurals.select(count)
  return `${count} ${form === 'one' ? one : form === 'few' ? few : many}`
}

/** The coach's sentences in Russian, model-translated. */
const ru: CoachMessages = {
  does: (reason) => say(reason, 0),
  did: (reason) => `Вы ${say(reason, 1)}`,
  wouldHave: (move, reason) => `Ход ${move} ${say(reason, 2)}`,
  youPlayed: (move) => `Вы сыграли ${move}.`,
  findsSafer: (move) => `Тренер считает ход ${move} надёжнее.`,
  findsBetter: (move) => `Тренер считает ход ${move} сильнее.`,
  noReason: 'Этот ход нравится тренеру больше всего.',
  pass: 'Тренер пропустил бы ход.',
  failed: 'Сейчас у тренера нет подсказки.',
  verdicts: { best: 'Ход тренера', good: 'Хороший', slip: 'Неточность', blunder: 'Зевок' },
}
export { ru as default }
