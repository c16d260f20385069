import type { Color } from '@lines/core'
import type { BallNames, CoachLanguage, Odds, Reason } from '../coach/messages.js'
import type { LinesMessages } from '../messages.js'
import type { LinesReplayMessages } from '../replay/messages.js'
import type { LinesScoreboardMessages } from '../scoreboard/messages.js'
import { ballNamer } from './balls.js'
import { formatOf, type Format } from './format.js'

/** How Russian writes numbers, lists and plurals. */
export const format: Format = formatOf('ru')
const { list, number, percent, some } = format

const points = (count: number): string => some(count, { one: 'очко', few: 'очка', other: 'очков' })
const balls = (count: number): string => some(count, { one: 'шар', few: 'шара', other: 'шаров' })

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
  number,
  result: (score, turns) =>
    `${points(score)} за ${some(turns, { one: 'ход', few: 'хода', other: 'ходов' })}`,
  levelUp: (level) => `Уровень ${level}`,
  coming: (color) => `появится ${color}`,
  moved: (color, from, to) => `Ход: ${color} с ${from} на ${to}`,
  cleared: (count, color, won) => `Убрано: ${color}, ${balls(count)}, ${points(won)}`,
  ballAt: (color, cell) => `${color} на ${cell}`,
  spawned: (placed) => `Новые шары: ${list(placed)}`,
  spawnedMany: (count) => `Новых шаров: ${count}`,
  atTurn: (turn) => `Ход ${number(turn)}`,
  scoreIs: (score) => `Счёт ${number(score)}`,
  refused: (from, to) => `Нет пути с ${from} на ${to}`,
  hint: (from, to) => `Подсказка: с ${from} на ${to}`,
  redo: 'Вернуть',
  putAside: 'Скрыть',
  showResult: 'Показать итог',
  askNewGame: 'Бросить игру?',
  confirmNewGame: 'Бросить',
  keepPlaying: 'Играть дальше',
  bringBack: 'Прошлая игра',
  blocked: 'К этой клетке нет пути',
  waiting: 'Ожидание ответа…',
  notPlayed: 'Этот ход не засчитан',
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
  emptied: 'Поле очищено!',
  goalReached: 'Цель достигнута',
  pause: 'Пауза',
  resume: 'Продолжить',
  paused: 'Игра на паузе',
  howToClear: (shape, count, diagonals) =>
    ({
      lines: `Выстройте ${balls(count)} одного цвета в ряд${diagonals ? ', столбец или диагональ' : ' или столбец, не по диагонали'}.`,
      squares: 'Соберите квадрат 2×2 одного цвета.',
      blocks: `Соедините сторонами ${balls(count)} одного цвета, в любую фигуру.`,
    })[shape],
  howToWin: ({ score, color }) =>
    `Для победы нужно ${score ? `набрать ${points(score)}` : color ? `убрать весь ${color} цвет` : 'очистить поле'}.`,
  howToMove: 'Выберите шар, затем пустую клетку, до которой есть путь.',
  pointsPerBall: (each) => `Каждый убранный шар даёт ${points(each)}.`,
  pointsBySize: (steps) =>
    `Очки: ${list(steps.map((step) => `${number(step.points)} за ${balls(step.balls)}`))}.`,
  aboutSpawn: (count) =>
    count
      ? `Ход, который ничего не убрал, добавляет ${balls(count)}.`
      : 'Новые шары не появляются.',
  aboutTurnLimit: (turns) => `У вас ${some(turns, { one: 'ход', few: 'хода', other: 'ходов' })}.`,
  aboutClock: 'Время идёт с первого хода.',
  aboutPass: 'Ход можно пропустить.',
  wall: 'стена',
  outside: 'за краем поля',
  stone: 'камень',
  mark: 'метка',
  wild: 'джокер',
  hammer: 'Молоток',
  bomb: 'Бомба',
  broke: (count) => `Разбито камней: ${count}`,
  unmarked: (count) => `Снято меток: ${count}`,
  removed: (things) => `Убрано: ${list(things)}`,
  willRemove: (things) => `Будет убрано: ${list(things)}`,
  aimTool: 'Выберите, что убрать',
  confirmTool: 'Нажмите ещё раз, чтобы убрать',
  noTarget: 'Здесь нечего убирать',
  toolsLeft: (tool, count) => `${tool}, осталось ${count}`,
  withheld: 'Сейчас недоступно',
  noRoom: 'Поле заполнено',
  noMoves: 'Шарам некуда ходить',
  offerTool: 'Инструмент может спасти игру',
  giveUp: 'Сдаться',
  winByMarks: 'Для победы нужно убрать шар на каждой метке.',
  winByStones: 'Для победы нужно разбить все камни, убирая шары рядом с ними.',
  aboutWalls: 'Стены преграждают путь.',
  aboutStones: 'Камень преграждает путь, пока рядом не убран шар.',
  aboutMarks: 'Метка исчезает, когда на ней убран шар.',
  aboutWilds: (every) => `Каждый ${every}-й новый шар — джокер, он заменяет любой цвет.`,
  aboutHammers: (count) =>
    `У вас ${some(count, { one: 'молоток', few: 'молотка', other: 'молотков' })}, чтобы убрать шар или камень.`,
  aboutBombs: (count) =>
    `У вас ${some(count, { one: 'бомба', few: 'бомбы', other: 'бомб' })}, чтобы очистить 3×3 клетки.`,
}
export { ru as default }

const genitives: Record<Color, string> = {
  green: 'зелёных',
  blue: 'синих',
  orange: 'оранжевых',
  red: 'красных',
  purple: 'фиолетовых',
  cyan: 'голубых',
  yellow: 'жёлтых',
  silver: 'серебристых',
}

// Each takes the accusative, in which a number keeps its plain form.
const verbs: Record<Reason['type'], [does: string, did: string, would: string]> = {
  clears: ['Убирает', 'убрали', 'убрал бы'],
  takesMarks: ['Снимает', 'сняли', 'снял бы'],
  breaksStones: ['Разбивает', 'разбили', 'разбил бы'],
  builds: ['Собирает', 'собрали', 'собрал бы'],
  frees: ['Освобождает', 'освободили', 'освободил бы'],
  opens: ['Открывает', 'открыли', 'открыл бы'],
  breaks: ['Покидает', 'покинули', 'покинул бы'],
  blocks: ['Стесняет', 'стеснили', 'стеснил бы'],
  seals: ['Запирает', 'заперли', 'запер бы'],
}

const pieces = {
  takesMarks: { one: 'метку', few: 'метки', other: 'меток' },
  breaksStones: { one: 'камень', few: 'камня', other: 'камней' },
}
const aims = {
  marks: ' Эта группа может снять метку.',
  stones: ' Эта группа может разбить камень.',
}

function say(
  { type, cells, color, missing, blocker, toward }: Reason,
  form: 0 | 1 | 2,
  names?: BallNames,
): string {
  const noun =
    type === 'takesMarks' || type === 'breaksStones'
      ? pieces[type]
      : { one: 'клетку', few: 'клетки', other: 'клеток' }
  const things = color ? named({ cells, color }, names) : some(cells.length, noun)
  const toGo = type === 'builds' ? `, останется добавить ${missing}` : ''
  const inTheWay = blocker === undefined ? '' : ', но один шар ещё мешает'
  return `${verbs[type][form]} ${things}${toGo}${inTheWay}.${toward ? aims[toward] : ''}`
}

const named = /* @__PURE__ */ ballNamer(ru, (count, color, name) => {
  if (name) return `${balls(count)} «${name}»`
  const [one, many] = [ru[color], genitives[color]]
  return some(count, { one: `${one} шар`, few: `${many} шара`, other: `${many} шаров` })
})

const chance = ({ best, played }: Odds): string =>
  `${percent(best)}, а после вашего — ${percent(played)}`

/** The coach's sentences in Russian, model-translated. */
export const coach: CoachLanguage = {
  does: (reason, names) => say(reason, 0, names),
  did: (reason, names) => `Вы ${say(reason, 1, names)}`,
  wouldHave: (move, reason, names) => `Ход ${move} ${say(reason, 2, names)}`,
  youPlayed: (move) => `Вы сыграли ${move}.`,
  findsSafer: (move) => `Тренер считает ход ${move} надёжнее.`,
  findsBetter: (move) => `Тренер считает ход ${move} сильнее.`,
  noReason: 'Этот ход пока ничего не строит, но лучшего не видно.',
  pass: 'Тренер пропустил бы ход.',
  failed: 'Сейчас у тренера нет подсказки.',
  verdicts: { best: 'Ход тренера', good: 'Хороший', slip: 'Неточность', blunder: 'Зевок' },
  causes: {
    cleared: (clear, names) =>
      `Вы убрали ${named(clear, names)} и получили ${points(clear.points)}.`,
    wouldClear: (move, clear, names) =>
      `Ход ${move} убрал бы ${named(clear, names)} и дал ${points(clear.points)}.`,
    setsUp: (clear, names) => `Следующим ходом можно будет убрать ${named(clear, names)}.`,
    setUp: (clear, names) => `Вы подготовились убрать ${named(clear, names)}.`,
    wouldSetUp: (move, next, clear, names) =>
      `Ход ${move}, а за ним ${next}, убрал бы ${named(clear, names)} и дал ${points(clear.points)}.`,
    odds: (move, odds) => `После ${move} шанс убрать шары следующим ходом — ${chance(odds)}.`,
    outlook: (move, odds) => `После ${move} шанс подготовить группу за один ход — ${chance(odds)}.`,
    couldWait: 'С этим можно было подождать.',
    wouldWin: (move) => `Ход ${move} обеспечил бы победу.`,
    nearlyEqual: (move) => `Это почти так же хорошо, как ход тренера ${move}.`,
    unsolvable: 'Отсюда цели не достичь. Отмените ход.',
    givesRoom: 'Ставит шар туда, где группе больше места.',
  },
}

/** The replay's words with the board's, in Russian, model-translated. */
export const replay: Required<LinesReplayMessages> = /* @__PURE__ */ Object.assign({}, ru, {
  replay: 'Повтор',
  play: 'Воспроизвести',
  pause: 'Пауза',
  stepBack: 'Ход назад',
  stepForward: 'Ход вперёд',
  turn: 'Ход',
  speed: 'Скорость',
})

/** The scoreboard's words in Russian, model-translated. */
export const scoreboard: LinesScoreboardMessages = {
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
