import type { Color, Outcome, Shape } from '@lines/core'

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
  /** The button that offers the earlier game back, in Undo's place, after `newGame`. */
  bringBack?: string
  /** Shown when the selected ball has no path to the cell that was picked. */
  blocked?: string
  /** Shown and spoken when a controlled board has long had no answer to a move. */
  waiting?: string
  /** Shown and spoken when its ball has to go back. */
  notPlayed?: string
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
  /** The title of each ending. Without it, a full board's is `gameOver`, as that of an expired game with no clock always is. */
  ended?: (outcome: Outcome) => string
  /** The title of an ending that left no ball on the board, where that was no goal. */
  emptied?: string
  /** The title of a win, for a spectator. */
  goalReached?: string
  pause?: string
  resume?: string
  /** Shown and spoken while play is paused. */
  paused?: string

  /** The rules, a sentence each. The first two make the short form. */
  howToClear?: (shape: Shape, balls: number, diagonals: boolean) => string
  /** The goal is a score, or else every ball of a colour, or else the whole board. */
  howToWin?: (goal: { score?: number; color?: string }) => string
  howToMove?: string
  /** Where each ball of a group pays the same. */
  pointsPerBall?: (points: number) => string
  /** What the smallest group pays, and the next two sizes. */
  pointsBySize?: (steps: { balls: number; points: number }[]) => string
  /** How many new balls a move brings. It may be 0. */
  aboutSpawn?: (count: number) => string
  aboutTurnLimit?: (turns: number) => string
  aboutClock?: string
  aboutPass?: string

  /** In a cell's name: it has a `good` highlight. */
  highlightGood?: string
  /** In a cell's name: it has a `bad` highlight. */
  highlightBad?: string
  /** In a cell's name: it has a `neutral` highlight. */
  highlightNeutral?: string

  wall?: string
  /** In a cell's name: it is a wall at the edge, and so no part of the board's shape. */
  outside?: string
  stone?: string
  mark?: string
  /** A wild ball's name, which stands wherever a colour's does. */
  wild?: string
  hammer?: string
  bomb?: string
  /** Spoken for the stones that a clear broke. */
  broke?: (count: number) => string
  /** Spoken for the marks that a clear took. */
  unmarked?: (count: number) => string
  /** Spoken after a tool's use, with the name of each ball and stone. */
  removed?: (things: string[]) => string
  /** Likewise, while it is aimed. */
  willRemove?: (things: string[]) => string
  /** Shown and spoken when a tool is ready to be aimed. */
  aimTool?: string
  /** Shown and spoken after the first of the two taps that use a tool. */
  confirmTool?: string
  /** Shown and spoken when a tool would remove nothing. */
  noTarget?: string
  /** The name of a tool's button. */
  toolsLeft?: (tool: string, count: number) => string
  /** Spoken when `allowTool` says no. */
  withheld?: string
  /** The title of the offer of a tool on a full board. */
  noRoom?: string
  /** The title of that offer, or of an ending, where walls and stones shut every ball in. */
  noMoves?: string
  /** Under the offer's title. */
  offerTool?: string
  /** The button that turns the offer down, and ends the game. */
  giveUp?: string
  /** In place of `howToWin`, for a goal of marks. */
  winByMarks?: string
  /** In place of `howToWin`, for a goal of stones. */
  winByStones?: string
  aboutWalls?: string
  aboutStones?: string
  aboutMarks?: string
  aboutWilds?: (every: number) => string
  aboutHammers?: (count: number) => string
  aboutBombs?: (count: number) => string
}

/** Messages with none left out. */
export type AllMessages = Required<LinesMessages>

/** Any of a set of messages. One that is `undefined` counts as left out. */
export type LinesWords<Messages = LinesMessages> = {
  [Key in keyof Messages]?: Messages[Key] | undefined
}
