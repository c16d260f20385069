import { checkOptions } from '@lines/core'
import type { Game, GameOptions, Rules, RulesInput } from '@lines/core'
import { dailySeed } from './days.js'

/** A kind of play. Code reads these fields, and never asks for a mode by its name. */
export interface ModeRow {
  /**
   * How a game starts: from rules of the mode's own, or from what its link holds. `linked-start`
   * is the first turn of a linked game, with a score to beat, and `linked-end` is its last turn.
   */
  start: { rules: RulesInput } | 'linked-rules' | 'linked-start' | 'linked-end'
  /**
   * Which games in progress are saved: one for `each` address, or only the `latest`. The latter is
   * a side trip, so it is never the home page and is not in a backup.
   */
  kept: 'each' | 'latest'
  /** Whether undo and hints are offered. */
  aids: boolean
  /** Which of its games enter the scoreboard. */
  ranks: 'always' | 'first-try' | 'never'
  /** Whether each day brings one new game, the same for everyone. */
  daily?: boolean
  /** Whether it has a tab over the board. */
  tab?: boolean
  /** Its group on the Modes page, and its picture there: three rows of a board. Without this it is not listed. */
  listed?: [group: ModeGroup, picture: string]
}

/** The groups of the Modes page, in their order. */
export const modeGroups = ['endless', 'short', 'different'] as const

/** One of `modeGroups`. */
export type ModeGroup = (typeof modeGroups)[number]

const usual = { kept: 'each', aids: true, ranks: 'always' } as const

// Saves are kept by a mode's name and rules, so a released row's rules never change.
const table = {
  standard: {
    ...usual,
    start: { rules: 'standard' },
    listed: ['endless', '.../ggg/...'],
    tab: true,
  },
  classic: { ...usual, start: { rules: 'classic' }, listed: ['endless', '..b/.b./b..'], tab: true },
  levels: { ...usual, start: { rules: 'levels' }, listed: ['endless', '..o/.bo/gbo'], tab: true },
  lines95: { ...usual, start: { rules: 'lines95' }, listed: ['endless', 'r../.r./..r'] },
  lines98: { ...usual, start: { rules: 'lines98' }, listed: ['endless', '.p./.p./.p.'] },
  daily: {
    start: { rules: 'standard' },
    kept: 'each',
    aids: false,
    ranks: 'first-try',
    daily: true,
    listed: ['short', '.o./oyo/.o.'],
    tab: true,
  },
  blitz: {
    ...usual,
    start: { rules: { preset: 'lines95', colorCount: 4, opening: 6, seconds: 180 } },
    listed: ['short', 'rrr/.r./rrr'],
  },
  sprint: {
    ...usual,
    start: { rules: { preset: 'lines95', colorCount: 5, opening: 8, turnLimit: 30 } },
    listed: ['short', '.g./..g/.g.'],
  },
  squares: {
    ...usual,
    start: { rules: { shape: 'squares', colorCount: 7, opening: 5 } },
    listed: ['different', 'bb./bb./...'],
  },
  blocks: {
    ...usual,
    start: { rules: { shape: 'blocks', lineLength: 6, opening: 8 } },
    listed: ['different', 'pp./.pp/..p'],
  },
  custom: { ...usual, start: 'linked-rules', listed: ['different', 'g.r/.c./o.b'] },
  challenge: { ...usual, start: 'linked-start' },
  // Its link may be far too long for a key.
  practice: { start: 'linked-end', kept: 'latest', aids: true, ranks: 'never' },
} satisfies Record<string, ModeRow>

/** The first part of a mode's address, which is also the key of its words. */
export type ModeName = keyof typeof table

/** A row of the table, with its name. */
export type NamedRow = ModeRow & { name: ModeName }

/** Every mode, in the order that they are listed. */
export const modeRows: readonly NamedRow[] = Object.entries(table).map(([name, row]) => ({
  ...row,
  name: name as ModeName,
}))

/** A mode, with all that its address adds. Each has a game in progress of its own. */
export interface Mode extends NamedRow {
  /** The address that opens it. */
  address: string
  /** The shortest such address, which names its save. */
  path: string
  rules: Rules
  /** The game that a link starts it from. */
  from?: Game
  /** The score that a challenge sets. */
  target?: number
  /** The day that a daily mode is played on. */
  day?: string
}

/** The modes that need nothing from a link. */
export const readyModes: readonly Mode[] = modeRows.flatMap((row) => {
  if (typeof row.start === 'string') return []
  const checked = checkOptions(row.start)
  if (!checked.ok) throw new RangeError(`${row.name}: ${checked.message}`)
  return { ...row, address: row.name, path: row.name, rules: checked.options.rules }
})

/** The ready modes that each have a scoreboard of their own. The others share one of these. */
export const rankedModes: readonly Mode[] = readyModes.filter(({ ranks }) => ranks === 'always')

/** A daily mode on one of its days. Any other mode is the same on every day. */
export function onDay(mode: Mode, day: string): Mode {
  return mode.daily ? { ...mode, day } : mode
}

/** The name that a mode's save and attempt are stored under. */
export function storedNameOf(mode: Mode): string {
  return mode.kept === 'each' ? mode.path : mode.name
}

/** Tells apart the games that can be in progress side by side. */
export function idOfMode({ path, day }: Mode): string {
  return day === undefined ? path : `${path}/${day}`
}

/** The options that a mode's games start from. */
export function optionsOf({ rules, from, day }: Mode): GameOptions {
  return from?.start ?? { rules, seed: day === undefined ? undefined : dailySeed(day) }
}
