import { colors, type Color, type Outcome } from '@lines/core'

/** Every word that the board shows or speaks. A `color` argument is that colour's name from here. */
export interface LinesMessages extends Record<Color, string> {
  score: string
  best: string
  next: string
  level: string
  movesLeft: string
  undo: string
  newGame: string
  gameOver: string
  playAgain: string
  /** The grid's name. */
  board: string
  /** In a cell's name: it holds no ball. */
  empty: string
  /** In a cell's name: the selected ball has no path to it. */
  unreachable: string
  /** Any number on screen. */
  number: (value: number) => string
  /** Under the score in the game-over panel. */
  result: (score: number, turns: number) => string
  /** Shown and spoken when a level starts. */
  levelUp: (level: number) => string
  /** In a cell's name: the preview puts a ball here. */
  coming: (color: string) => string
  moved: (color: string, from: string, to: string) => string
  cleared: (count: number, color: string, points: number) => string
  /** One entry of the list that `spawned` gets. */
  ballAt: (color: string, cell: string) => string
  spawned: (balls: string[]) => string
  /** In place of `spawned`, above ten balls. */
  spawnedMany: (count: number) => string
  /** Spoken after an undo, a seek or a load. */
  atTurn: (turn: number) => string
  scoreIs: (score: number) => string
  refused: (from: string, to: string) => string
  hint: (from: string, to: string) => string

  // The rest are optional, so that a translation written without them still compiles.
  /** The button that plays an undone move again. */
  redo?: string
  /** The name of a panel's close button. */
  putAside?: string
  /** The button that brings the game-over panel back. */
  showResult?: string
  /** Asked before `newGame` ends a game that is under way. */
  askNewGame?: string
  /** The answer that starts a new game. */
  confirmNewGame?: string
  /** The answer that keeps the game. */
  keepPlaying?: string
  /** Shown when the selected ball has no path to the cell that was picked. */
  blocked?: string
  /** Shown and spoken under `levelUp`. */
  wiped?: string
  /** Follows `wiped` if the level has one more colour. */
  colorAdded?: string
  /** Explains `movesLeft`. */
  aboutMovesLeft?: string
  /** Explains `next`. */
  aboutNext?: string
  /** Follows `aboutNext` if the preview shows the cells too. */
  aboutComing?: string
  /** The button that gives up a turn. */
  pass?: string
  /** Spoken for a turn that was given up. */
  passed?: string
  goal?: string
  /** Under `goal`: how many balls are still to be cleared. */
  toClear?: (count: number) => string
  turnsLeft?: string
  /** The label of the time that is left. */
  time?: string
  /** Spoken once, as the last seconds begin. */
  hurry?: string
  /** The title of each ending. Without it, a full board's is `gameOver`. */
  ended?: (outcome: Outcome) => string
  /** In a cell's name: it has a `good` highlight. */
  highlightGood?: string
  /** In a cell's name: it has a `bad` highlight. */
  highlightBad?: string
  /** In a cell's name: it has a `neutral` highlight. */
  highlightNeutral?: string
}

/** Messages with none left out. */
export type AllMessages = Required<LinesMessages>

const some = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

const ENDINGS = {
  goal: 'You win!',
  stuck: 'Too few balls left',
  turns: 'Out of turns',
  time: 'Time is up',
}
const endedWith =
  (gameOver: string) =>
  (outcome: Outcome): string =>
    outcome === 'full' ? gameOver : ENDINGS[outcome]

const english: AllMessages = {
  ...(Object.fromEntries(colors.map((color) => [color, color])) as Record<Color, string>),
  score: 'Score',
  best: 'Best',
  next: 'Next',
  level: 'Level',
  movesLeft: 'Moves left',
  undo: 'Undo',
  newGame: 'New game',
  gameOver: 'Game over',
  playAgain: 'Play again',
  board: 'Lines board',
  empty: 'empty',
  unreachable: 'unreachable',
  highlightGood: 'marked as good',
  highlightBad: 'marked as bad',
  highlightNeutral: 'marked',
  // Not the browser's locale: the server would not know it, and hydration would differ.
  number: String,
  result: (score, turns) => `${some(score, 'point')} in ${some(turns, 'turn')}`,
  levelUp: (level) => `Level ${level}`,
  coming: (color) => `${color} next`,
  moved: (color, from, to) => `Moved ${color} from ${from} to ${to}`,
  cleared: (count, color, points) => `Cleared ${count} ${color} for ${some(points, 'point')}`,
  ballAt: (color, cell) => `${color} on ${cell}`,
  spawned: (balls) => `New: ${balls.join(', ')}`,
  spawnedMany: (count) => `${count} new balls`,
  atTurn: (turn) => `Turn ${turn}`,
  scoreIs: (score) => `Score ${score}`,
  refused: (from, to) => `No path from ${from} to ${to}`,
  hint: (from, to) => `Hint: ${from} to ${to}`,
  redo: 'Redo',
  putAside: 'Put aside',
  showResult: 'Show result',
  askNewGame: 'End this game?',
  confirmNewGame: 'Start over',
  keepPlaying: 'Keep playing',
  blocked: 'No free path to that cell',
  wiped: 'The board was wiped',
  colorAdded: 'A colour was added',
  aboutMovesLeft: 'When the moves run out, the board is wiped and the next level starts',
  aboutNext: 'These balls arrive after a move that clears nothing',
  aboutComing: 'The small balls on the board show where',
  pass: 'Pass',
  passed: 'Passed',
  goal: 'Goal',
  toClear: (count) => `Clear ${count}`,
  turnsLeft: 'Turns left',
  time: 'Time',
  hurry: 'Time is running out',
  ended: endedWith('Game over'),
}

/** A host's messages, with English for each that is missing or is not the text or function it should be. */
export function withEnglish(messages?: Partial<LinesMessages> | null): AllMessages {
  if (!messages) return english
  const usable = Object.entries(messages).filter(
    ([key, message]) => typeof message === typeof english[key as keyof AllMessages],
  )
  const given: Partial<LinesMessages> = Object.fromEntries(usable)
  return { ...english, ended: endedWith(given.gameOver ?? english.gameOver), ...given }
}
