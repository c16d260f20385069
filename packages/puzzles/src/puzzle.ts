import { colors, type GameOptions, type Goal, type Move } from '@lines/core'

/** A board with a goal, on which no new ball arrives. */
export interface Puzzle {
  /** Such as `order-3` or `daily-2027-01-31`. It names the same board in every release. */
  readonly id: string
  /** Such as `order`, or `daily`. */
  readonly chapter: string
  /** A whole number from 1 to 7. */
  readonly difficulty: number
  /** Starts the puzzle. The `turnLimit` of its rules is the fewest moves that reach the goal. */
  readonly options: GameOptions
  /** One way to the goal. Any other within the limit is as good. */
  readonly solution: readonly Move[]
}

/** A puzzle before it has a place in a chapter or a day. */
export interface Entry {
  /** A square board, with `/` between its rows. */
  readonly board: string
  readonly goal: Goal
  readonly lineLength: number
  readonly diagonals: boolean
  readonly difficulty: number
  readonly solution: readonly Move[]
}

/** The colours that puzzles are made of: those of the standard game. */
export const palette = colors.slice(0, 6)

/** Reads a line of data: board, goal, line length (with `d` for diagonals), difficulty and moves. */
export function parseEntry(line: string): Entry {
  const [board = '', goal = '', length = '', difficulty, ...moves] = line.split(' ')
  const cellNamed = (name: string): number =>
    (Number(name[1]) - 1) * sizeOf(board) + 'abcdefgh'.indexOf(name[0]!)
  return {
    board,
    goal: /\d/.test(goal)
      ? { score: Number(goal) }
      : { clear: palette.find((color) => color === goal) ?? 'board' },
    lineLength: parseInt(length),
    diagonals: length.endsWith('d'),
    difficulty: Number(difficulty),
    solution: moves.map((move) => ({ from: cellNamed(move), to: cellNamed(move.slice(2)) })),
  }
}

/** The puzzle that an entry describes. Each cleared ball scores one point. */
export function toPuzzle(id: string, chapter: string, entry: Entry): Puzzle {
  const { board, goal, lineLength, diagonals, difficulty, solution } = entry
  const rules = {
    width: sizeOf(board),
    height: sizeOf(board),
    lineLength,
    diagonals,
    spawn: 0,
    points: { line: lineLength, perExtra: 1, perExtraSquared: 0 },
    goal,
    turnLimit: solution.length,
  }
  return { id, chapter, difficulty, options: { rules, board, seed: 'puzzle' }, solution }
}

/** The number of cells along a side. */
export function sizeOf(board: string): number {
  return board.indexOf('/')
}
