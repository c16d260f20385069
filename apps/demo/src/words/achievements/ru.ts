import type { AchievementWords } from './en.js'

/** The words of the achievements and the chart of scores in Russian, model-translated. */
export const ru: AchievementWords = {
  title: 'Достижения',
  earned: 'Получено',
  notEarned: 'Ещё не получено',
  whatCounts:
    'Засчитываются игры по правилам готовых режимов, в том числе старые и импортированные. Свои правила и расставленные поля не в счёт.',
  outOf: (earned, all) => `${earned} из ${all}`,
  earnedOne: (name) => `Достижение: ${name}`,
  earnedMany: (count) => `Новых достижений: ${count}`,
  groups: { shapes: 'Линии', moves: 'Ходы', modes: 'Режимы', days: 'Задачи и дни' },
  each: {
    firstClear: { name: 'Почин', asks: () => 'Уберите свои первые шары.' },
    diagonal: { name: 'Наискосок', asks: () => 'Соберите линию по диагонали.' },
    seven: { name: 'Семёрка', asks: () => 'Соберите прямую линию из семи шаров или больше.' },
    nine: { name: 'От края до края', asks: () => 'Соберите прямую линию из девяти шаров.' },
    cross: { name: 'Перекрёсток', asks: () => 'Завершите две линии одним шаром.' },
    gift: { name: 'Подарок', asks: () => 'Пусть новый шар сам завершит линию.' },
    longPath: {
      name: 'Долгий путь',
      asks: (count) => `Прокатите шар за один ход на ${count} клеток или дальше.`,
    },
    twoGroups: {
      name: 'Две разом',
      asks: () => 'Пусть новые шары завершат две отдельные группы за один ход.',
    },
    run: { name: 'В ударе', asks: (count) => `Убирайте шары ${count} хода подряд.` },
    rescue: {
      name: 'На волоске',
      asks: (count) => `Уберите шары ходом, когда свободно не больше ${count} клеток.`,
    },
    standard: {
      name: 'Твёрдая рука',
      asks: (count) => `Наберите ${count} очков в «Стандарте» или «Игре дня».`,
    },
    level: { name: 'Всё выше', asks: (count) => `Дойдите до уровня ${count} в «Уровнях».` },
    blitz: { name: 'Молния', asks: (count) => `Наберите ${count} очков в «Блице».` },
    sprint: { name: 'Спринтер', asks: (count) => `Наберите ${count} очков в «Спринте».` },
    squares: {
      name: 'В квадрате',
      asks: (count) => `Уберите за ход ${count} шаров или больше в «Квадратах».`,
    },
    blocks: {
      name: 'Обвал',
      asks: (count) => `Уберите за ход ${count} шаров или больше в «Блоках».`,
    },
    firstPuzzle: { name: 'Эврика!', asks: () => 'Решите задачу.' },
    unaided: { name: 'Своим умом', asks: (count) => `Решите ${count} задач без подсказок.` },
    unaidedMany: { name: 'Мастер задач', asks: (count) => `Решите ${count} задач без подсказок.` },
    dailyStreak: {
      name: 'Снова здесь',
      asks: (count) => `Сыграйте «Игру дня» ${count} дня подряд.`,
    },
    dailyWeek: {
      name: 'Целая неделя',
      asks: (count) => `Сыграйте «Игру дня» ${count} дней подряд.`,
    },
    puzzleWeek: {
      name: 'Семь из семи',
      asks: (count) => `Решайте задачу дня ${count} дней подряд.`,
    },
  },
  chart: {
    title: 'Результаты по датам',
    trend: 'Тренд',
    summary: (games, period, best) => `Игр: ${games}, даты: ${period}. Лучший результат: ${best}.`,
    change: (from, to) => `Средний результат в первых играх: ${from}, в последних: ${to}.`,
  },
}
