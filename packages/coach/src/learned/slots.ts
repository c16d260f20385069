import { PATTERNS, SHAPES } from './patterns.js'

/** A distance estimates the moves that would turn a window into a line. This one means "hopeless". */
export const FAR = 7

/** The places that a window can have on a board. See `placeOf`. */
export const WINDOW_PLACES = 9

// Each feature is a slot in one of these tables, given here by their dimensions. The weights are
// stored in this order, so any change needs them to be trained again.
const DIMENSIONS = {
  /** Each window: its place × its pattern. */
  window: [WINDOW_PLACES, PATTERNS],
  /** Each cell: inside, edge or corner × the shape of the patch around it. */
  patch: [3, SHAPES],
  /** Empty cells after the spawn. */
  room: [100],
  /** Diagonals × previewed cells × phase × room / 8. */
  phase: [2, 2, 4, 8],
  /** Diagonals × previewed cells × colours dealt, and the same × board size / 16. */
  dealt: [2, 2, 9],
  area: [2, 2, 10],
  /** A window led by two: blocked (no, yes, for good) × gaps out of reach × spare balls. */
  pair: [3, 4, 5],
  /** One led by three or four: own and others × stuck blockers × gaps out of reach × donors × spare balls. */
  strong: [5, 3, 3, 4, 4],
  /** Each colour: its balls × its best distance. */
  progress: [14, FAR + 1],
  /** Each colour: its best distance × its best on another row × phase. */
  choice: [FAR + 1, FAR + 1, 4],
  /** Each colour: its balls × those beside the main region. */
  mobility: [12, 9],
  /** Each colour that is due: before or after the move × how many are due × its balls × its best distance. */
  due: [2, 2, 8, FAR + 1],
  /** Each ball: the best distance that it serves × that it blocks × where it can roll × is in its colour's best window. */
  ball: [FAR + 1, FAR + 1, 4, 2],
  /** Each gap in a led window: the best distance through it × the next × outside the main region. */
  gap: [FAR + 1, FAR + 1, 2],
  /** Each region but the main one: its size. */
  pocket: [24],
  /** The size of the main region, which is the largest; the empty cells outside it; the count of regions. */
  main: [100],
  cutOff: [32],
  regions: [16],
  /** The three best distances among the colours, each up to 5 × the player is to move. */
  nearest: [5, 5, 5, 2],
}

const lengths = Object.values(DIMENSIONS).map((dimensions) => dimensions.reduce((a, b) => a * b))
const startOf = (table: number): number => lengths.slice(0, table).reduce((a, b) => a + b, 0)

/** Where each table starts. */
export const TABLES = Object.fromEntries(
  Object.keys(DIMENSIONS).map((name, i) => [name, startOf(i)]),
) as Record<keyof typeof DIMENSIONS, number>

/** How many slots there are. */
export const SLOTS = startOf(lengths.length)

/** Slots below this are windows and patches, which a move changes only near itself. */
export const LOCAL_SLOTS = TABLES.room
