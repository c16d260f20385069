// The achievements that a game's record proves.
import { formatRules, freeCells, play, seek } from '@lines/core'
import type { Game, Position, TurnEvent } from '@lines/core'
import { linesIn, type Line } from '../model/lines.js'
import { rankedModes, type ModeName } from '../model/modes.js'

type Clear = Extract<TurnEvent, { type: 'clear' }>

/** One turn, as a feat looks at it. */
interface Played {
  before: Position
  after: Position
  /** How many cells the ball rolled. */
  steps: number
  /** The groups that the move itself cleared. */
  made: Clear[]
  /** The groups that new balls completed. */
  given: Clear[]
  /** How many moves in a row have cleared, up to this one. */
  run: number
}

interface Feat {
  /** The mode whose rules it needs, if any ready mode will not do. */
  mode?: ModeName
  isShownBy: (turn: Played) => boolean
}

/** The figures that feats ask for. The words quote them. */
export const asked = {
  run: 3,
  longPath: 20,
  rescue: 3,
  level: 6,
  standard: 250,
  blitz: 400,
  sprint: 120,
  squares: 6,
  blocks: 9,
}

const scores = (mode: 'standard' | 'blitz' | 'sprint'): Feat => ({
  mode,
  isShownBy: ({ after }) => after.score >= asked[mode],
})
const clearsAtOnce = (mode: 'squares' | 'blocks'): Feat => ({
  mode,
  isShownBy: ({ made }) => made.some(({ cells }) => cells.length >= asked[mode]),
})
const makesLines = (test: (lines: Line[]) => boolean): Feat => ({
  isShownBy: ({ made, after }) => made.some(({ cells }) => test(linesIn(after.rules, cells))),
})

// The keys are stored, so they never change.
const feats = {
  firstClear: { isShownBy: ({ made }) => made.length > 0 },
  diagonal: makesLines((lines) => lines.some((line) => line.isDiagonal)),
  seven: makesLines((lines) => lines.some((line) => line.cells.length >= 7)),
  nine: makesLines((lines) => lines.some((line) => line.cells.length >= 9)),
  cross: makesLines((lines) => lines.length > 1),
  gift: { isShownBy: ({ given }) => given.length > 0 },
  // A move makes one group at most, and then no balls come.
  twoGroups: { isShownBy: ({ given }) => given.length > 1 },
  run: { isShownBy: ({ run }) => run >= asked.run },
  longPath: { isShownBy: ({ steps }) => steps >= asked.longPath },
  rescue: {
    isShownBy: ({ made, before }) => made.length > 0 && freeCells(before).length <= asked.rescue,
  },
  standard: scores('standard'),
  level: { mode: 'levels', isShownBy: ({ after }) => after.level >= asked.level },
  blitz: scores('blitz'),
  sprint: scores('sprint'),
  squares: clearsAtOnce('squares'),
  blocks: clearsAtOnce('blocks'),
} satisfies Record<string, Feat>

/** An achievement that one game can earn. */
export type FeatId = keyof typeof feats

/** The feats of a game as far as it has been played. Only the ready modes' rules, on a dealt board, earn any. */
export function featsOf(game: Game): FeatId[] {
  return featsSince(game, 0)
}

/** The feats of a game's latest turn, at a cost that does not grow with the game. */
export function latestFeatsOf(game: Game): FeatId[] {
  return featsSince(game, Math.max(0, game.position.turn - asked.run))
}

function featsSince(game: Game, firstTurn: number): FeatId[] {
  const rules = formatRules(game.start.rules)
  const mode = rankedModes.find((each) => formatRules(each.rules) === rules)
  if (!mode || game.start.board) return []
  const possible = (Object.entries(feats) as [FeatId, Feat][]).filter(
    ([, feat]) => (feat.mode ?? mode.name) === mode.name,
  )
  const found = new Set<FeatId>()
  for (const turn of playedSince(game, firstTurn))
    for (const [id, feat] of possible) if (!found.has(id) && feat.isShownBy(turn)) found.add(id)
  return [...found]
}

function* playedSince(game: Game, firstTurn: number): Generator<Played> {
  let before = seek(game, firstTurn).position
  let run = 0
  for (const move of game.moves.slice(firstTurn, game.position.turn)) {
    const turn = play(before, move)
    if (!turn.ok) return
    const { position: after, events } = turn
    const spawnAt = events.findIndex(({ type }) => type === 'spawn')
    const clears = events.filter((event) => event.type === 'clear')
    const given = clears.filter((clear) => spawnAt >= 0 && events.indexOf(clear) > spawnAt)
    const made = clears.filter((clear) => !given.includes(clear))
    const path = events.find((event) => event.type === 'move')?.path
    run = made.length ? run + 1 : 0
    yield { before, after, steps: path ? path.length - 1 : 0, made, given, run }
    before = after
  }
}
