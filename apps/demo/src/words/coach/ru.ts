import type { Color } from '@lines/core'
import { some } from '../ru.js'
import type { CoachWords, Fact } from './en.js'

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
const verbs: Record<Fact['type'], [does: string, did: string, would: string]> = {
  clears: ['Убирает', 'убрали', 'убрал бы'],
  builds: ['Собирает', 'собрали', 'собрал бы'],
  frees: ['Освобождает', 'освободили', 'освободил бы'],
  opens: ['Открывает', 'открыли', 'открыл бы'],
  breaks: ['Покидает', 'покинули', 'покинул бы'],
  blocks: ['Перекрывает', 'перекрыли', 'перекрыл бы'],
  seals: ['Запирает', 'заперли', 'запер бы'],
}

function say({ type, count, color, missing }: Fact, form: 0 | 1 | 2): string {
  const [one, many] = colors[color]
  const things =
    type === 'opens' || type === 'seals'
      ? some(count, 'клетку', 'клетки', 'клеток')
      : some(count, `${one} шар`, `${many} шара`, `${many} шаров`)
  return `${verbs[type][form]} ${things}${type === 'builds' ? `, останется добавить ${missing}` : ''}.`
}

/** The coach's words in Russian, model-translated. */
export const ru: CoachWords = {
  does: (fact) => say(fact, 0),
  did: (fact) => `Вы ${say(fact, 1)}`,
  wouldHave: (move, fact) => `Ход ${move} ${say(fact, 2)}`,
  youPlayed: (move) => `Вы сыграли ${move}.`,
  findsSafer: (move) => `Тренер считает ход ${move} надёжнее.`,
  findsBetter: (move) => `Тренер считает ход ${move} сильнее.`,
  noReason: 'Этот ход нравится тренеру больше всего.',

  coach: 'Тренер',
  coachText:
    'Тренер видит только то, что видели бы вы. Его игры не сохраняются и не попадают в таблицу. На скорости 1× и ниже он объясняет ходы.',

  grades: { great: 'Отличная игра', fair: 'Неплохая игра', rough: 'Трудная игра' },
  soundMoves: (sound, all) => `Тренер одобряет ходов: ${sound} из ${all}.`,
  verdicts: { best: 'Ход тренера', good: 'Хороший', slip: 'Неточность', blunder: 'Зевок' },
  fairness: 'Ход оценивается по тому, что вы видели, а не по удаче после него.',
  finest: 'Ваш лучший ход',
  commonest: 'Самая частая ошибка',
  habits: {
    clears: [
      'Пропущенная линия',
      'Перед каждым ходом ищите группу, которой не хватает одного шара.',
    ],
    builds: ['Ход без пользы', 'Каждым ходом добавляйте шар в самую полную из начатых групп.'],
    frees: [
      'Чужой шар на пути',
      'Ходите шаром, который мешает другому цвету: два дела за один ход.',
    ],
    opens: ['Разрезанное поле', 'Если пустые клетки отрезаны, уберите шар из стены вокруг них.'],
    breaks: [
      'Разрушение своих групп',
      'Берите шар оттуда, где он не нужен, а начатые группы не трогайте.',
    ],
    blocks: [
      'Помеха другим цветам',
      'Прежде чем ставить шар, проверьте, не нужна ли клетка другому цвету.',
    ],
    seals: [
      'Запертые клетки',
      'Держите пустые клетки связанными, чтобы до них мог дойти любой шар.',
    ],
  },
  inMoves: (count) => `Таких ходов: ${count}`,
  example: 'Посмотреть пример',
  costliest: 'Самые дорогие ошибки',
  noMistakes: 'Ни неточностей, ни зевков.',
  noMoves: 'В этой игре нет ходов для разбора.',
  trouble: 'Насколько трудным было положение',
  chartEnds: ['Первый ход', 'Последний ход'],
  everyMove: 'Пройти по всем ходам',

  reviewed: (done, all) => `Разобрано ходов: ${done} из ${all}`,
  stop: 'Остановить',
  resume: 'Продолжить',
  reviewFailed: 'Тренер не запустился, поэтому разбор остановлен.',
  notReviewed: 'Этот ход ещё не разобран.',

  summary: 'Итоги',
  nextCostly: 'Следующая ошибка',
  tryAgain: 'Попробовать',
  findMove: 'Найдите хороший ход.',
  judging: 'Тренер смотрит…',
  tried: {
    best: 'Это ход тренера!',
    good: 'Хороший ход!',
    slip: 'Это неточность.',
    blunder: 'Это зевок.',
  },
  showAnswer: 'Показать ответ',
  playOn: 'Играть отсюда',
}
