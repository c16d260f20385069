/** Every colour. Rules with n colours use the first n. */
export const colors = [
  'green',
  'blue',
  'orange',
  'red',
  'purple',
  'cyan',
  'yellow',
  'silver',
] as const

/** The colour of a ball. */
export type Color = (typeof colors)[number]

/** The kinds of preview, in the order that the compact record numbers them. */
export const previews = ['none', 'colors', 'cells'] as const

/** The shapes, in the order that the compact record numbers them. */
export const shapes = ['lines', 'squares', 'blocks'] as const

/** What balls must form to clear: a straight run, a 2×2, or any patch joined along rows and columns. */
export type Shape = (typeof shapes)[number]

/** What a goal may clear, in the order that the compact record numbers them. */
export const clearables = ['board', ...colors, 'marks', 'stones'] as const

/** What wins a game: a score of 1 to 1,000,000, or clearing every ball, those of one colour, the marks or the stones. */
export type Goal =
  { readonly score: number } | { readonly clear: 'board' | Color | 'marks' | 'stones' }

/** Everything that makes one kind of Lines differ from another. All numbers are integers. */
export interface Rules {
  /** Columns, 3 to 26. */
  readonly width: number
  /** Rows, 3 to 26. */
  readonly height: number
  /** Colours in play, 2 to 8. */
  readonly colorCount: number
  /** Balls that make a line, from 3 to the board's longer side, or a block, up to all the cells. */
  readonly lineLength: number
  /** Whether lines also run diagonally. Balls never move diagonally. */
  readonly diagonals: boolean
  /** Balls on a new board, from 1 to half the cells. */
  readonly opening: number
  /** Balls that follow a move which clears nothing, from 0 to half the cells and at most 20. */
  readonly spawn: number
  /** What the player is told of the next spawn. */
  readonly preview: (typeof previews)[number]
  /** Level n lasts n times this many moves, 0 to 1,000. With 0 there are no levels. */
  readonly movesPerLevel: number
  /** A group with e balls more than a line scores `line + perExtra·e + perExtraSquared·e²`. */
  readonly points: {
    readonly line: number
    readonly perExtra: number
    readonly perExtraSquared: number
  }
  /** What wins the game. Without one it can only be lost. */
  readonly goal?: Goal
  /** The game ends after this many turns, 1 to 10,000. */
  readonly turnLimit?: number
  /** The time allowed, 1 to 86,400. Core reads no clock: whoever keeps one calls `expire`. */
  readonly seconds?: number
  /** Whether `PASS` may be played. */
  readonly passing?: boolean
  /** What clears. `lines` if left out. */
  readonly shape?: Shape
  /** Whether nobody can foresee the balls without the seed, which is then 64 hexadecimal digits. */
  readonly secret?: boolean
  /**
   * The board's pieces: a character a cell, with rows parted by `/`. `.` is floor, `x` a wall, `s` a
   * stone and `m` a mark. It gives the board its size, unless `width` and `height` do.
   */
  readonly map?: string
  /** Every nth spawned ball is wild, 2 to 100. */
  readonly wildEvery?: number
  /** How many hammers may be used, 1 to 99. One removes a ball or a stone. */
  readonly hammers?: number
  /** How many bombs may be used, 1 to 99. One removes the balls and stones of 3×3 cells. */
  readonly bombs?: number
}

/** The fewest balls that clear. */
export function groupSize({ shape, lineLength }: Pick<Rules, 'shape' | 'lineLength'>): number {
  return shape === 'squares' ? 4 : lineLength
}

/** What a group of so many balls scores. */
export function pointsFor(rules: Rules, balls: number): number {
  const { line, perExtra, perExtraSquared } = rules.points
  const extra = balls - groupSize(rules)
  return line + perExtra * extra + perExtraSquared * extra * extra
}

/** How many colours are dealt at a level. */
export function colorsInPlay({ colorCount, movesPerLevel }: Rules, level: number): number {
  return movesPerLevel ? Math.min(2 + level, colorCount) : colorCount
}

/** The name of a ready-made set of rules. */
export type PresetName = 'standard' | 'levels' | 'classic' | 'lines95' | 'lines98'

/** A preset's name, or a preset (`standard` if left out) with some fields changed. */
export type RulesInput =
  | PresetName
  | Optional<
      Omit<Rules, 'points'> & {
        readonly preset: PresetName
        readonly points: Optional<Rules['points']>
      }
    >

/** As `Partial`, but it takes `undefined` under `exactOptionalPropertyTypes` too. */
type Optional<T> = { [Key in keyof T]?: T[Key] | undefined }

const standard: Rules = {
  width: 8,
  height: 8,
  colorCount: 6,
  lineLength: 5,
  diagonals: false,
  opening: 3,
  spawn: 3,
  preview: 'colors',
  movesPerLevel: 0,
  points: { line: 5, perExtra: 1, perExtraSquared: 0 },
}

const lines95: Rules = {
  ...standard,
  width: 9,
  height: 9,
  diagonals: true,
  points: { line: 5, perExtra: 6, perExtraSquared: 1 },
}

/** The ready-made rules. Records name them, so their values never change. */
export const presets: Readonly<Record<PresetName, Rules>> = {
  standard,
  levels: {
    ...lines95,
    width: 10,
    height: 10,
    colorCount: 8,
    opening: 5,
    preview: 'cells',
    movesPerLevel: 10,
    points: { line: 5, perExtra: 5, perExtraSquared: 0 },
  },
  classic: {
    ...lines95,
    colorCount: 7,
    opening: 5,
    points: { line: 10, perExtra: 0, perExtraSquared: 2 },
  },
  lines95,
  lines98: { ...lines95, colorCount: 7, preview: 'cells' },
}
