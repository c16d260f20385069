import { checkOptions } from '@lines/core'
import type { Game, GameOptions, Rules, RulesInput } from '@lines/core'
import type { Words } from '../locales/en.js'
import { dailySeed } from './days.js'

/** A kind of play. Code reads these fields, and never asks for a mode by its name. */
export interface ModeRow {
  /**
   * How a game starts: from rules of the mode's own, or from what its link holds. `linked-start`
   * is the first turn of a linked game, with a score to beat, and `linked-end` is its last turn.
   */
  start: { rules: RulesInput } | 'linked-rules' | 'linked-start' | 'linked-end'
  /** Whether it is a side trip, which never becomes the home page. */
  aside?: boolean
  /** Whether undo and hints are offered. */
  aids: boolean
  /** Which of its games enter the scoreboard. */
  ranks: 'always' | 'first-try' | 'never'
  /** Whether each day brings one new game, the same for everyone. */
  daily?: boolean
  /** Whether it leads the menu, and has a tab over the board. */
  tab?: boolean
  /** The scores that earn one, two and three stars. They were chosen with `pnpm -F game bench:modes --stars`. */
  stars?: readonly [number, number, number]
  /** Whether only a link opens it, so that the menu leaves it out. */
  unlisted?: boolean
}

const usual = { aids: true, ranks: 'always' } as const

// Saves are kept by a mode's name and rules, so a released row's rules never change.
const table = {
  standard: { ...usual, start: { rules: 'standard' }, tab: true },
  classic: { ...usual, start: { rules: 'classic' } },
  levels: { ...usual, start: { rules: 'levels' } },
  lines95: { ...usual, start: { rules: 'lines95' } },
  lines98: { ...usual, start: { rules: 'lines98' } },
  daily: {
    start: { rules: 'standard' },
    aids: false,
    ranks: 'first-try',
    daily: true,
    stars: [15, 40, 100],
    tab: true,
  },
  blitz: {
    ...usual,
    start: { rules: { preset: 'lines95', colorCount: 4, opening: 6, seconds: 180 } },
    stars: [50, 100, 240],
  },
  sprint: {
    ...usual,
    start: { rules: { preset: 'lines95', colorCount: 5, opening: 8, turnLimit: 30 } },
    stars: [25, 40, 90],
  },
  squares: {
    ...usual,
    start: { rules: { shape: 'squares', colorCount: 7, opening: 5 } },
  },
  blocks: {
    ...usual,
    start: { rules: { shape: 'blocks', lineLength: 6, opening: 8 } },
  },
  custom: { ...usual, start: 'linked-rules' },
  challenge: { ...usual, start: 'linked-start', unlisted: true },
  practice: { start: 'linked-end', aside: true, aids: true, ranks: 'never', unlisted: true },
} satisfies Record<string, ModeRow>

/** The name of a built-in mode, which is also the key of its words. */
export type ModeName = keyof typeof table

/** A row of the table or a host's own mode. Its name is the first part of its address. */
export type NamedRow = ModeRow & { name: string; words?: { name: string; about: string } }

/** A mode's name for the player, and its one line. */
export function wordsOfMode(mode: NamedRow, words: Words): { name: string; about: string } {
  return mode.words ?? words.modes[mode.name as ModeName]
}

/** Every built-in mode, in the order that they are listed. */
export const modeRows: readonly NamedRow[] = Object.entries(table).map(([name, row]) => ({
  ...row,
  name,
}))

/** A mode, with all that its address adds. Each has a game in progress of its own. */
export interface Mode extends NamedRow {
  /** The address that opens it. */
  address: string
  /** The shortest such address, which is the `mode` of its games in the profile. */
  path: string
  rules: Rules
  /** The game that a link or a stage starts it from. */
  from?: Game
  /** The time that is already gone from that game's clock. */
  secondsUsed?: number
  /** The score that a challenge sets. */
  target?: number
  /** The game that set that score, if the link holds its moves. */
  friend?: Game
  /** The day that a daily mode is played on. */
  day?: string
}

/**
 * The modes among some that need nothing from a link.
 * @throws RangeError if the rules of one are invalid.
 */
export function readyModesOf(rows: readonly NamedRow[]): Mode[] {
  return rows.flatMap((row) => {
    if (typeof row.start === 'string') return []
    const checked = checkOptions(row.start)
    if (!checked.ok) throw new RangeError(`${row.name}: ${checked.message}`)
    return { ...row, address: row.name, path: row.name, rules: checked.options.rules }
  })
}

/** The built-in modes that need nothing from a link. */
export const readyModes: readonly Mode[] = readyModesOf(modeRows)

/** Those of some ready modes that each have a scoreboard of their own. The others share one of these. */
export function rankedOf(modes: readonly Mode[]): Mode[] {
  return modes.filter(({ ranks }) => ranks === 'always')
}

/** The built-in modes that have a scoreboard of their own. */
export const rankedModes: readonly Mode[] = rankedOf(readyModes)

/** A daily mode on one of its days. Any other mode is the same on every day. */
export function onDay(mode: Mode, day: string): Mode {
  return mode.daily ? { ...mode, day } : mode
}

/** Tells apart the games that can be in progress side by side. */
export function idOfMode({ path, day }: Mode): string {
  return day === undefined ? path : `${path}/${day}`
}

/** The options that a mode's games start from. */
export function optionsOf({ rules, from, day }: Mode): GameOptions {
  return from?.start ?? { rules, seed: day === undefined ? undefined : dailySeed(day) }
}
