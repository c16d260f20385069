import type { Goal } from '@lines/core'
import { gridOf, type Grid } from '@lines/core/kernel'
import { ideas, onlyOnePath, type Chapter, type Idea } from './ideas.js'
import { oneOf, type Random } from './random.js'

/** What to look for. */
export interface Recipe {
  readonly grid: Grid
  readonly goal: Goal
  /** The balls of each colour that can clear. The first is green. */
  readonly groups: readonly number[]
  /** Further loose balls of those colours. */
  readonly spares: number
  /** The most balls of colours that cannot clear. Those that play no part are taken away. */
  readonly blockers: number
  readonly moves: number
  /** The least surprise, in bits. */
  readonly surprise: number
  /** The fewest balls that would finish a line if they could jump. */
  readonly leads: number
  readonly idea: Idea
}

/**
 * A kind of board: its size, its goal and its groups. `6 green 5+5` asks for green to be cleared
 * from 6×6, with five green balls and five of another colour. Lines are of five, or of four on 5×5.
 * A fourth word gives the spare balls.
 */
type Kind = string

/** Kind, moves and surprise. */
type Row = readonly [Kind, number, number]

// prettier-ignore
const chapterRows: Record<Chapter, readonly Row[]> = {
  'first-lines': [
    ['6 board 5', 1, 0], ['6 green 5+5', 1, 0], ['6 5 5 1', 1, 0], ['5 4 4 2', 1, 0],
    ['6 5 5 2', 1, 0], ['6 5 5+5 1', 1, 0], ['5 4 4+4 2', 1, 0], ['7 5 5 3', 1, 0],
    ['6 5 5+5 2', 1, 0], ['7 5 5+5 2', 1, 0], ['7 5 5+5+5 1', 1, 0], ['8 5 5+5+5 2', 1, 0],
  ],
  'two-steps': [
    ['6 board 5', 2, 0], ['6 board 5+5', 2, 0], ['5 green 4', 2, 1], ['6 green 5', 2, 1.2],
    ['6 10 5+5 1', 2, 1.2], ['5 green 4+4', 2, 1.2], ['6 5 5 1', 2, 1.8], ['7 green 5+5', 2, 1.4],
    ['6 10 5+5 2', 2, 2], ['5 8 4+4 2', 2, 2], ['7 10 5+5 2', 2, 2], ['6 green 5+5', 2, 4],
  ],
  'making-way': [
    ['5 green 4', 2, 3], ['6 green 5', 2, 3], ['6 5 5', 2, 4], ['5 green 4', 3, 4],
    ['6 green 5', 3, 5], ['6 10 5+5', 3, 6], ['7 green 5', 3, 7], ['5 board 4+4+4', 4, 6],
    ['6 green 5', 4, 8], ['6 board 5+5+5', 4, 6.5], ['7 10 5+5', 4, 9], ['6 board 5+5+5', 5, 10],
  ],
  order: [
    ['6 board 5+5', 2, 0], ['5 board 4+4+4', 3, 0], ['6 green 5+5', 3, 2], ['6 board 5+5', 3, 1.5],
    ['7 15 5+5+5', 4, 2], ['6 board 5+5+5', 4, 3], ['5 board 4+4+4', 4, 3], ['7 green 5+5+5', 4, 4],
    ['6 board 5+5+5+5', 5, 4], ['7 15 5+5+5', 5, 5], ['7 board 5+5+5+5+5', 6, 6], ['6 board 5+5+5+5', 6, 8],
  ],
  'one-colour': [
    ['5 green 4', 2, 3], ['6 green 5+5', 2, 3], ['5 green 4+4', 3, 4], ['6 green 5', 3, 5],
    ['6 green 5+5', 3, 6], ['7 green 5+5+5', 3, 6], ['5 green 4+4', 4, 7], ['6 green 5+5', 4, 8],
    ['7 green 5+5+5', 4, 9], ['6 green 5+5+5', 5, 9], ['7 green 5+5+5', 5, 10], ['6 green 5+5', 5, 12],
  ],
  'last-ball': [
    ['6 board 6', 2, 1], ['5 green 5', 2, 1.5], ['6 board 6+5', 3, 2], ['7 green 6', 3, 3],
    ['5 board 5+4', 3, 3], ['7 board 7+5', 4, 3], ['6 green 6+5', 4, 5], ['6 board 6+6', 4, 6],
    ['7 green 7', 4, 8], ['6 board 6+6+5', 5, 7], ['7 board 7+6+5', 5, 9], ['7 board 6+6+6', 6, 10],
  ],
  'long-lines': [
    ['6 6 6', 2, 1], ['7 7 7', 2, 1], ['7 6 6 1', 3, 2.5], ['6 11 6+5', 3, 2.5],
    ['8 8 8', 3, 3], ['7 7 7+5', 3, 5], ['7 12 7+5', 4, 5], ['6 12 6+6', 4, 6],
    ['8 8 8+5', 4, 8], ['7 13 7+6', 5, 8], ['8 14 8+6', 5, 9], ['7 18 7+6+5', 6, 10],
  ],
  crosses: [
    ['6 board 9', 1, 0], ['5 board 7', 2, 1], ['6 9 9', 2, 1.5], ['7 green 9', 3, 3],
    ['6 board 9+5', 3, 3], ['5 board 7+4', 4, 4], ['7 14 9+5', 4, 5], ['6 green 9+5', 4, 7],
    ['7 board 9+5+5', 5, 7], ['6 9 9', 5, 9], ['7 board 9+9', 5, 9], ['6 board 9+5+5', 6, 11],
  ],
  diagonals: [
    ['6 green 5', 1, 0], ['5 green 4', 2, 1.2], ['6 board 5+5', 3, 2], ['6 green 5', 3, 4],
    ['7 10 5+5', 3, 5], ['5 board 4+4+4', 4, 5], ['7 6 6', 4, 6], ['6 board 5+5+5', 4, 7],
    ['7 green 9', 4, 8], ['8 15 5+5+5', 5, 8], ['7 board 6+5+5', 5, 10], ['6 board 5+5+5+5', 6, 11],
  ],
  mastery: [
    ['6 board 5+5+5', 5, 11], ['7 green 6+5', 5, 12], ['7 16 6+5+5', 6, 11], ['5 board 5+4+4', 6, 12],
    ['6 board 6+5+5', 6, 13], ['8 board 7+6+5+5', 7, 12], ['7 board 9+5+5', 7, 13], ['6 board 6+5+5+5', 7, 14],
    ['7 20 9+6+5', 7, 15], ['7 board 6+6+5+5+5', 8, 15], ['8 board 9+7+6+5', 8, 16], ['7 board 9+6+5+5', 9, 17],
  ],
}

/** The recipes of a chapter's puzzles. Diagonals count from the chapter that teaches them. */
export function chapterRecipes(chapter: Chapter): Recipe[] {
  const diagonals = chapter === 'diagonals' || chapter === 'mastery'
  return chapterRows[chapter].map((row, i) =>
    recipeOf(row, diagonals, chapter === 'first-lines' && i >= 2 ? onlyOnePath : ideas[chapter]),
  )
}

/** Moves and surprise, from Monday to Sunday. */
const WEEK = [
  [3, 2.2],
  [3, 4.5],
  [4, 5],
  [4, 8],
  [5, 8],
  [6, 10],
  [7, 11],
] as const

// prettier-ignore
const dailyKinds: readonly Kind[] = [
  '5 board 5+4', '6 board 6+5', '7 board 7+5', '8 board 7+6',
  '5 board 4+4+4', '5 board 5+4+4', '5 board 7+4', '5 green 5+4', '5 green 4+4+4', '5 9 5+4', '5 12 4+4+4',
  '6 board 5+5+5', '6 board 6+5+5', '6 board 5+5+5+5', '6 board 9+5', '6 green 5+5', '6 green 6+5',
  '6 green 5+5+5', '6 11 6+5', '6 15 5+5+5', '6 10 5+5 2',
  '7 board 6+5+5', '7 board 5+5+5+5', '7 board 9+5+5', '7 board 7+6+5', '7 green 6+5+5', '7 green 7+5',
  '7 green 9+5', '7 12 7+5', '7 16 6+5+5', '7 14 9+5',
  '8 board 7+6+5', '8 board 6+6+5+5', '8 board 9+7+5', '8 green 8+5+5', '8 green 9+6', '8 14 8+6', '8 18 7+6+5',
]

/** A recipe for a weekday, where 0 is Monday. Diagonals always count, so the rules are no surprise. */
export function dailyRecipe(weekday: number, random: Random): Recipe {
  const [moves, surprise] = WEEK[weekday]!
  const recipe = recipeOf([oneOf(random, dailyKinds), moves, surprise], true, () => true)
  return isPromising(recipe) ? recipe : dailyRecipe(weekday, random)
}

/** The difficulties at which each chapter's idea can be made in good time. */
export const difficultyRanges: Record<Chapter, readonly [least: number, most: number]> = {
  'first-lines': [1, 1],
  'two-steps': [1, 2],
  'making-way': [2, 6],
  order: [1, 6],
  'one-colour': [2, 6],
  'last-ball': [1, 6],
  'long-lines': [1, 6],
  crosses: [1, 6],
  diagonals: [1, 6],
  mastery: [5, 7],
}

/** An idea for a puzzle that was asked for none. From difficulty 3, one puzzle in four is left to chance. */
export function chapterFor(difficulty: number, random: Random): Chapter | undefined {
  const fitting = (Object.keys(ideas) as Chapter[]).filter(
    (name) => difficultyRanges[name][0] <= difficulty && difficulty <= difficultyRanges[name][1],
  )
  // In two moves, a long line and a last ball are the same puzzle.
  const distinct = fitting.filter((name) => difficulty > 1 || name !== 'long-lines')
  return difficulty < 3 || random(4) ? oneOf(random, distinct) : undefined
}

/** A recipe of some difficulty, with a chapter's idea or with none. */
export function recipeFor(difficulty: number, taught: Chapter | undefined, random: Random): Recipe {
  const moves = movesFor(difficulty, taught, random)
  // The least surprise with which `difficultyOf` rounds up to this difficulty.
  const surprise = Math.max(taught === 'mastery' ? 10 : 0, 4 * difficulty - 2 - 2 * moves)
  if (!taught) {
    const recipe = recipeOf(
      [oneKindOf(dailyKinds, random), moves, surprise],
      random(2) > 0,
      () => true,
    )
    return isPromising(recipe) ? recipe : recipeFor(difficulty, taught, random)
  }
  const distance = ([, rowMoves]: Row): number => Math.abs(rowMoves - moves)
  const isPossible = ([kind]: Row): boolean => moves === 1 || kind.split('+').length <= moves
  // The first rows of the first chapter have too few boards for every seed to get its own.
  const rows = chapterRows[taught].slice(taught === 'first-lines' ? 4 : 0).filter(isPossible)
  const nearest = Math.min(...rows.map(distance))
  const kinds = rows.filter((row) => distance(row) <= nearest + 1).map(([kind]) => kind)
  const idea = taught === 'first-lines' ? onlyOnePath : ideas[taught]
  const diagonals = taught === 'diagonals' || taught === 'mastery'
  return recipeOf([oneKindOf(kinds, random), moves, surprise], diagonals, idea)
}

/** Each sort of goal is as likely as another, although most kinds ask for the whole board. */
function oneKindOf(kinds: readonly Kind[], random: Random): Kind {
  const goalOf = (kind: Kind): string => kind.split(' ')[1]!.replace(/\d+/, 'score')
  const goal = oneOf(random, [...new Set(kinds.map(goalOf))])
  return oneOf(
    random,
    kinds.filter((kind) => goalOf(kind) === goal),
  )
}

function movesFor(difficulty: number, chapter: Chapter | undefined, random: Random): number {
  if (chapter === 'first-lines') return 1
  // These ideas need moves that fill no gap, and each such move makes the search far longer.
  if (chapter === 'making-way' || chapter === 'one-colour') return Math.min(difficulty, 5)
  return chapter === 'two-steps' ? 2 : Math.max(2, difficulty + random(2))
}

function isPromising({ groups, goal, moves }: Recipe): boolean {
  // With a move for each group, every move would clear a line, and none could be a mistake.
  if (groups.length >= moves) return false
  // Six moves spent on one or two colours leave so many plans open that few are narrow.
  return moves < 6 || (groups.length >= 3 && !('clear' in goal && goal.clear !== 'board'))
}

function recipeOf([kind, moves, surprise]: Row, diagonals: boolean, idea: Idea): Recipe {
  const [side, goal, groupSizes = '', spareBalls = 0] = kind.split(' ')
  const size = Number(side)
  const groups = groupSizes.split('+').map(Number)
  const spares = Number(spareBalls)
  const balls = groups.reduce((sum, count) => sum + count, spares)
  const crowding = idea === ideas['one-colour'] ? 0.58 : 0.5
  return {
    grid: gridOf({ width: size, height: size, lineLength: size === 5 ? 4 : 5, diagonals }),
    goal: goal === 'board' || goal === 'green' ? { clear: goal } : { score: Number(goal) },
    groups,
    spares,
    blockers: goal === 'board' ? 0 : Math.min(14, Math.round(size * size * crowding) - balls),
    moves,
    surprise,
    leads: moves === 1 ? groups.length + spares : 0,
    idea,
  }
}
