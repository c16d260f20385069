import { parseRules, type RulesInput } from '@lines/core'
import type { Puzzle } from '@lines/puzzles'
import { modeRows, readyModesOf, type Mode, type NamedRow } from './modes.js'

/** A built-in mode's name, or a mode of your own. */
export type LinesMode =
  | string
  | {
      /** Its path: small letters, digits and hyphens. Its games are saved under this name. */
      name: string
      title: string
      /** One line on what makes it different. */
      about?: string | undefined
      /** As an object, or as text such as `classic turnLimit=20`. */
      rules: RulesInput | (string & Record<never, never>)
    }

/** The parts of the game that a host can leave out. */
export type LinesFeatures = { [Name in Feature]?: boolean | undefined }

type Feature = 'journey' | 'puzzles' | 'coach' | 'achievements' | 'lesson' | 'editor' | 'backup'

/** The modes and pages that one game has. */
export interface Offer {
  /** Its modes, in the order that they are listed. */
  rows: readonly NamedRow[]
  /** Those that need nothing from a link. The first is where a newcomer starts. */
  ready: readonly Mode[]
  /** The paths that lead the menu, and have tabs in a wide box. */
  leads: readonly string[]
  features: Record<Feature, boolean>
  /** Whether a path with this first part can be opened. */
  has: (name: string) => boolean
  /** The one puzzle that a host has given, with its name in the marks. */
  puzzle?: Pick<Puzzle, 'options'> & Partial<Puzzle> & { name: string }
}

// Every page that is not a mode, with the feature that it needs.
const PAGES: Record<string, Feature | undefined> = {
  ...{ modes: undefined, games: undefined, scores: undefined, settings: undefined },
  ...{ open: undefined, game: undefined, watch: undefined, calendar: undefined },
  ...{ puzzles: 'puzzles', puzzle: 'puzzles', coach: 'coach', review: 'coach' },
  ...{ achievements: 'achievements', lesson: 'lesson', editor: 'editor' },
  ...{ journey: 'journey', stage: 'journey', today: undefined },
}

const MOST_TABS = 4

/**
 * What a host's `modes` and `features` come to.
 * @throws RangeError if a mode is unknown, or its name or rules are invalid.
 */
export function createOffer(
  chosen: { modes?: readonly LinesMode[]; features?: LinesFeatures } = {},
): Offer {
  const features = {
    ...{ journey: true, puzzles: true, coach: true, achievements: true },
    ...{ lesson: true, editor: true, backup: true },
    ...(chosen.features as Partial<Offer['features']>),
  }
  const rows = chosen.modes ? rowsOf(chosen.modes) : modeRows
  const ready = readyModesOf(rows)
  if (!ready.length) throw new RangeError('modes needs one that has rules, such as "standard".')

  function has(name: string): boolean {
    if (name === 'calendar') return features.puzzles || has('daily')
    if (name === 'today') return features.journey || has('calendar')
    // What the editor makes is played and kept among the puzzles.
    if (name === 'editor' && !features.puzzles) return false
    if (!Object.hasOwn(PAGES, name)) return !name || rows.some((row) => row.name === name)
    return !PAGES[name] || features[PAGES[name]]
  }
  const tabs = ready.filter(({ tab }) => tab).map(({ name }) => name)
  const daily = tabs.filter((name) => name === 'daily')
  const leads = [...new Set(['journey', ...daily, 'puzzles', ...tabs])].filter(has)
  return { rows, ready, leads, features, has }
}

/** The game with nothing left out. */
export const EVERYTHING = createOffer()

/** Some pages, with no way out of them. */
export function offerOnly(...pages: string[]): Offer {
  const offer = createOffer({ features: { achievements: false, backup: false } })
  return { ...offer, has: (name) => pages.includes(name) }
}

function rowsOf(modes: readonly LinesMode[]): NamedRow[] {
  const listed = modes.map((mode, i) => ({ ...rowOf(mode), tab: i < MOST_TABS }))
  const twice = listed.find((row, i) => listed.findIndex(({ name }) => name === row.name) < i)
  if (twice) throw new RangeError(`modes has "${twice.name}" twice.`)
  // A challenge or practice comes from a link, whatever is listed.
  return [...listed, ...modeRows.filter((row) => row.unlisted)]
}

function rowOf(mode: LinesMode): NamedRow {
  const builtIn = modeRows.filter((row) => !row.unlisted)
  if (typeof mode === 'string') {
    const row = builtIn.find(({ name }) => name === mode)
    if (row) return row
    const names = builtIn.map(({ name }) => name).join(', ')
    throw new RangeError(`"${mode}" is not a built-in mode: ${names}.`)
  }

  const { name, title, about = '', rules } = mode
  if (typeof name !== 'string' || !/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name) || name.length > 40)
    throw new RangeError(`A mode's name is up to 40 small letters, digits and hyphens: "${name}".`)
  if ([...Object.keys(PAGES), ...modeRows.map((row) => row.name)].includes(name))
    throw new RangeError(`Lines has a page named "${name}", so your mode needs another name.`)
  if (!title || !rules) throw new RangeError(`${name}: a mode needs a title and rules.`)
  const read = typeof rules === 'string' ? parseRules(rules) : { ok: true as const, rules }
  if (!read.ok) throw new RangeError(`${name}: ${read.message}`)
  return {
    ...{ name, words: { name: title, about }, start: { rules: read.rules } },
    ...{ aids: true, ranks: 'always' },
  }
}
