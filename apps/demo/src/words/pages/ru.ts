import board from '@lines/react/locales/ru'
import { some } from '../ru.js'
import type { PageWords } from './en.js'

/** The pages' words in Russian, model-translated. */
export const ru: PageWords = {
  play: 'Играть',
  cancel: 'Отмена',
  modeGroups: {
    endless: 'Продержаться дольше',
    short: 'Одна короткая игра',
    different: 'Что-то другое',
  },
  formParts: { board: 'Поле', clearing: 'Что исчезает', ending: 'Цель и ограничения' },
  goalChoices: {
    none: 'Без цели',
    score: 'Набрать очки',
    board: 'Очистить поле',
    color: (color) => `Убрать ${color}`,
  },
  goalScore: 'Нужно очков',
  underWay: 'Начатые игры',
  onlyValue: (value) => `Здесь подходит только ${value}.`,
  rangeReasons: {
    lineLength: 'Линия должна помещаться вдоль длинной стороны поля.',
    opening: 'Начальные шары могут занять не больше половины поля.',
    spawn: 'Новые шары могут занять не больше половины поля.',
  },
  range: (least, most) => `Введите целое число от ${least} до ${most}.`,

  rules: 'Правила',
  fairOnly: 'Скрыть игры с отменами и подсказками',
  played: 'Игры',
  average: 'В среднем',
  longest: 'Лучшая линия',
  recent: 'Последние результаты',
  show: 'Показать',
  showMore: 'Показать ещё',
  save: 'Сохранить',
  delete: 'Удалить',
  deleteTitle: 'Удалить эту игру?',
  backupWhy:
    'Safari может всё это стереть после семи дней без посещений, а его приложение на экране «Домой» начинает с нуля. Копия вернёт данные.',
  badTarget: 'В вызове нет счёта, или он повреждён. Попросите ссылку ещё раз.',
  backup: 'Резервная копия',
  backupText:
    'Всё хранится только в этом браузере. В одном файле — рекорды, начатые игры и настройки.',
  export: 'Экспорт',
  import: 'Импорт',
  importing: 'Проверка игр',
  imported: (added, known, skipped) =>
    `Добавлено: ${board.number(added)}. Уже были: ${board.number(known)}. Пропущено: ${board.number(skipped)}.`,
  gameNumber: (index) => `Игра ${index}`,
  skips: {
    record: 'запись не воспроизводится',
    details: 'повреждено одно из полей',
    unfinished: 'она не окончена',
    unranked: 'в ней нет очков или задана начальная расстановка',
    dayTaken: 'за этот день здесь уже есть другой результат',
    storageFull: 'хранилище заполнено',
    storageFailed: 'не удаётся открыть сохранённые рекорды',
    notSaved: 'пока она на поле, но хранилище заполнено или запрещено',
    busy: 'в этом режиме уже идёт другая игра',
  },
  notBackup: 'Это не резервная копия Lines, или файл обрезан.',
  newerBackup: 'Для этой копии нужна более новая версия Lines.',
  partialExport:
    'Сохранённые рекорды не прочитаны, поэтому в файле только те, что ждут сохранения.',

  beat: 'Побить этот счёт',
  pause: 'Пауза',
  stepBack: 'Ход назад',
  stepOn: 'Ход вперёд',
  turn: 'Ход',
  saveRecord: 'Скачать запись',
  openGame: 'Открыть игру',
  openText: 'Вставьте сюда ссылку или запись либо перетащите файл на страницу.',
  linkOrRecord: 'Ссылка или запись',
  open: 'Открыть',
  chooseFile: 'Выбрать файл',
  badLink: 'Ссылка не открывается',
  noSuchPage: 'В Lines нет такой страницы.',
  badRules: 'По этим правилам играть нельзя.',
  badRecord: 'Запись игры неполна или содержит опечатку.',
  newerRecord: 'Для этой игры нужна более новая версия Lines.',
  badFile: 'Файл слишком велик или это не текст в UTF-8 или UTF-16.',

  language: 'Язык',
  theme: 'Тема',
  symbols: 'Фигуры на шарах',
  motion: 'Анимация',
  speed: 'Скорость',
  system: 'Авто',
  themes: { light: 'Светлая', dark: 'Тёмная', retro: 'Ретро' },
  motions: { full: 'Полная', reduced: 'Мягкая', none: 'Нет' },
  translated: 'Русский, вьетнамский и китайский переводы сделаны языковой моделью.',

  coach: 'Тренер',
  coachText:
    'Тренер видит только то, что видели бы вы. Его игры не сохраняются и не попадают в таблицу.',
  reviewing: 'Идёт разбор игры',
  danger: 'Опасность',
  dangerText:
    'Индекс от 0 до 100, а не вероятность. Ход оценивается по тому, что было известно, а не по удаче после него.',
  costliest: 'Самые дорогие ошибки',
  noMistakes: 'Ни неточностей, ни зевков.',
  yourMove: 'Сыграно',
  betterMove: 'Лучше',
  playOn: 'Играть отсюда',
  verdicts: { best: 'Лучший', good: 'Хороший', slip: 'Неточность', blunder: 'Зевок' },

  place: (rank) => `${rank}-е место в таблице`,
  tie: 'Ничья',
  shortOf: (short, target) => `До ${board.number(target)} не хватило ${board.number(short)}`,
  playToday: 'К сегодняшней игре',
  otherDay: 'Это игра другого дня. Её можно доиграть, и она зачтётся за тот день.',
  finishDay: (day) => `Доиграть за ${day}`,
  resultThatCounts: (result) =>
    `Это была тренировка. В зачёт и для отправки идёт результат: ${result}.`,
  countsIfFirst:
    'Прежние результаты сейчас недоступны. Попытка зачтётся, только если она первая за день.',
  yourName: 'Ваше имя',
  streak: (days) => `${some(days, 'день', 'дня', 'дней')} подряд`,

  copied: 'Скопировано. Вставьте куда нужно.',
  copyThis: 'Скопируйте, чтобы поделиться:',
  review: 'Разбор',
}
