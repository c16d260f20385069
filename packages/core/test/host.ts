// A program written against release 0.1.0. It must compile in every later release: add to it, and
// change nothing that is here. Types that a host builds are written out whole, so a new required
// field fails. Unions that may grow are only required to keep their members.
import * as core from '@lines/core'
import type { Ball, Cell, Color, Game, GameOptions, Layout, Move, NextBall } from '@lines/core'
import type { Position, PresetName, RecordCode, RefusalCode, Result } from '@lines/core'
import type { Rules, RulesInput, TurnEvent } from '@lines/core'

export const rules: Rules = {
  width: 9,
  height: 9,
  colorCount: 7,
  lineLength: 5,
  diagonals: true,
  opening: 5,
  spawn: 3,
  preview: 'colors',
  movesPerLevel: 0,
  points: { line: 10, perExtra: 0, perExtraSquared: 2 },
}
export const previews: Record<Rules['preview'], number> = { none: 0, colors: 1, cells: 2 }
export const titles: Record<PresetName, string> = {
  standard: 'Standard',
  levels: 'Levels',
  classic: 'Classic',
  lines95: '95',
  lines98: '98',
}
export const paints: Record<Color, number> = {
  green: 0,
  blue: 1,
  orange: 2,
  red: 3,
  purple: 4,
  cyan: 5,
  yellow: 6,
  silver: 7,
}
export const inputs: RulesInput[] = [
  'classic',
  {},
  rules,
  { preset: 'levels', points: { line: 1 } },
]
export const options: GameOptions[] = [{}, { seed: 1 }, { rules, seed: 'a', board: 'r../.../...' }]
export const cell: Cell = 0
export const move: Move = { from: 0, to: 1 }
export const ball: Ball = { color: 'red', cell }
export const next: NextBall[] = [ball, { color: 'red', cell: null }]
export const layout: Layout = { rules, board: ['red', null] as const }
export const position: Position = {
  ...layout,
  seed: 'a',
  next,
  score: 0,
  turn: 0,
  level: 1,
  movesLeft: null,
  over: false,
  colorStream: 1,
  cellStream: 2,
}
export const events: TurnEvent[] = [
  { type: 'move', color: 'red', path: [0, 1] },
  { type: 'clear', color: 'red', cells: [0, 1, 2], points: 5 },
  { type: 'spawn', balls: [ball] },
  { type: 'level', level: 2, wiped: [ball] },
  { type: 'over' },
]
export const game: Game = {
  start: { rules, seed: 'a', board: 'r..' },
  moves: [move],
  position,
  events,
  selected: null,
  refusal: { code: 'no-ball', move },
  undos: 0,
  checkpoints: [position],
}
export const refusals: RefusalCode[] = [
  'game-over',
  'off-board',
  'no-ball',
  'occupied',
  'unreachable',
]
export const recordCodes: RecordCode[] = [
  ...refusals,
  'bad-record',
  'newer-version',
  'too-long',
  'bad-notation',
  'bad-options',
  'bad-rules',
  'bad-seed',
  'bad-board',
]
export const results: Result<{ cell: Cell }, 'mine'>[] = [
  { ok: true, cell },
  { ok: false, code: 'mine', message: '' },
]

// What a host reads keeps its type, and does not become optional.
export const readRules = (r: Rules): [number[], boolean] => [
  [
    r.width,
    r.height,
    r.colorCount,
    r.lineLength,
    r.opening,
    r.spawn,
    r.movesPerLevel,
    r.points.line,
    r.points.perExtra,
    r.points.perExtraSquared,
    previews[r.preview],
  ],
  r.diagonals,
]
export const readPosition = (
  p: Position,
): {
  rules: Rules
  board: readonly (Color | null)[]
  seed: string
  next: readonly { color: Color; cell: number | null }[]
  score: number
  turn: number
  level: number
  movesLeft: number | null
  over: boolean
  colorStream: number
  cellStream: number
} => p
export const readGame = (
  g: Game,
): {
  start: { rules: Rules; seed: string; board?: string }
  moves: readonly { from: number; to: number }[]
  position: Position
  events: readonly TurnEvent[]
  selected: number | null
  refusal: { code: RefusalCode; move: Move } | null
  undos: number
  checkpoints: readonly Position[]
} => g
export function readEvent(event: TurnEvent): [readonly number[], Color?] {
  if (event.type === 'move') return [event.path, event.color]
  if (event.type === 'clear') return [[...event.cells, event.points], event.color]
  if (event.type === 'spawn') return [event.balls.map((b) => b.cell), event.balls[0].color]
  return event.type === 'level' ? [[event.level, event.wiped[0].cell]] : [[]]
}

type NotationCode = 'bad-notation' | 'off-board'
type Reader = (text: string, limits?: { maxMoves?: number }) => Result<{ game: Game }, RecordCode>

export const released: {
  cellAt: (rules: Rules, row: number, column: number) => Cell
  checkOptions: (input: unknown) =>
    | { ok: true; options: { rules: Rules; seed?: string; board?: string } }
    | {
        ok: false
        code: RecordCode
        message: string
        field: string
        range?: readonly [number, number]
      }
  colors: readonly ['green', 'blue', 'orange', 'red', 'purple', 'cyan', 'yellow', 'silver']
  coordsOf: (rules: Rules, cell: Cell) => { row: number; column: number }
  createGame: (options?: GameOptions) => Game
  createPosition: (options?: GameOptions) => Position
  decodeGame: Reader
  encodeGame: (game: Game) => string
  findPath: (layout: Layout, from: Cell, to: Cell) => Cell[] | null
  formatBoard: (layout: Layout) => string
  formatCell: (rules: Rules, cell: Cell) => string
  formatGame: (game: Game) => string
  formatMove: (rules: Rules, move: Move) => string
  formatRules: (rules: Rules) => string
  freeCells: (layout: Layout) => Cell[]
  legalMoves: (layout: Layout) => Move[]
  makeMove: (game: Game, move: Move) => Game
  parseCell: (rules: Rules, text: string) => Result<{ cell: Cell }, NotationCode>
  parseGame: Reader
  parseMove: (rules: Rules, text: string) => Result<{ move: Move }, NotationCode>
  parseRules: (text: string) => Result<{ rules: Rules }, 'bad-rules'>
  pick: (game: Game, cell: Cell | null) => Game
  play: (
    position: Position,
    move: Move,
  ) => Result<{ position: Position; events: readonly TurnEvent[] }, RefusalCode>
  presets: Readonly<Record<PresetName, Rules>>
  reachable: (layout: Layout, from: Cell) => Cell[]
  redo: (game: Game) => Game
  seek: (game: Game, turn: number) => Game
  startsFrom: (game: Game, options: GameOptions) => boolean
  undo: (game: Game) => Game
} = core
