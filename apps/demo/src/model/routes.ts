import { decodeGame, encodeGame, formatRules, parseRules, presets, seek } from '@lines/core'
import type { Game, Rules } from '@lines/core'
import { isDay } from './days.js'
import { modeRows, onDay, readyModes, type Mode, type NamedRow } from './modes.js'

/** Why a link or a record does not open: a key of the words, and the cause as the engine words it. */
export interface Problem {
  reason:
    | 'noSuchPage'
    | 'badRules'
    | 'badRecord'
    | 'newerRecord'
    | 'badTarget'
    | 'badFile'
    | 'notBackup'
    | 'newerBackup'
  detail?: string
}

// The views whose address is only their name.
const plainViews = [
  'modes',
  'custom',
  'settings',
  'open',
  'lesson',
  'achievements',
  'puzzles',
] as const

/** What a calendar's days open. */
export type CalendarKind = 'daily' | 'puzzles'

/** What an address shows. */
export type Route =
  | { view: 'play'; mode: Mode }
  | { view: (typeof plainViews)[number] }
  | { view: 'puzzle'; name?: string }
  | { view: 'calendar'; kind: CalendarKind; month?: string }
  | { view: 'scores'; rules?: Rules }
  | { view: 'coach'; rules: Rules }
  | { view: 'game' | 'watch'; game: Game }
  | { view: 'review'; game: Game; turn?: number }
  | { view: 'problem'; problem: Problem }

const NO_SUCH_PAGE: Route = { view: 'problem', problem: { reason: 'noSuchPage' } }

/** Reads the part of an address after `#`, as chat and mail deliver it. It never throws. */
export function parseRoute(address: string): Route {
  const [, given = '', argument] = /^\/*([a-z\d]+)(?:\/+(.+))?/is.exec(tidy(address)) ?? []
  const name = given.toLowerCase()
  if (!argument) return bareRoute(name)
  const row = modeRows.find((row) => row.name === name)
  if (row) return linkedMode(row, argument)
  if (name === 'puzzle') return { view: name, name: argument.toLowerCase() }
  if (name === 'calendar') return calendarRoute(argument.toLowerCase())
  if (name === 'scores' || name === 'coach')
    return withRules(argument, (rules) => ({ view: name, rules }))
  if (name === 'review') return withGame(argument, (game) => reviewRoute(game, argument))
  if (name === 'game' || name === 'watch')
    return withGame(argument, (game) => ({ view: name, game }))
  return NO_SUCH_PAGE
}

/** The mode at an address, if a mode is there. */
export function modeAt(address: string): Mode | undefined {
  const route = parseRoute(address)
  return route.view === 'play' ? route.mode : undefined
}

/** The problem with a record that core refused. */
export function problemOf({ code, message }: { code: string; message: string }): Problem {
  return { reason: code === 'newer-version' ? 'newerRecord' : 'badRecord', detail: message }
}

/** The path of a view of some rules. */
export function rulesPath(view: 'scores' | 'coach' | Mode['name'], rules: Rules): string {
  return `${view}/${formatRules(rules).replaceAll(' ', '+')}`
}

/** The path of a view of a whole game. */
export function gamePath(view: 'game' | 'watch' | 'review' | Mode['name'], game: Game): string {
  return `${view}/${encodeGame(game)}`
}

/** The address at which to beat a game's score. It holds the game, so its checksum guards the score. */
export function challengeAddress(game: Game): string {
  return game.position.turn ? gamePath('challenge', game) : challengePath(game, 0)
}

/** A challenge as its start and its score. It stays short, so it names the challenge's save. */
export function challengePath(game: Game, target: number): string {
  return `${gamePath('challenge', { ...seek(game, 0), undos: 0 })}/${target}`
}

/** Undoes percent-encoding, and drops a tracking query and the punctuation of a sentence. */
function tidy(address: string): string {
  const path = decode(decode(address)).split(/[?&#]/, 1)[0]!
  return /^.*[a-z\d]/is.exec(path)?.[0] ?? ''
}

function bareRoute(name: string): Route {
  const mode = readyModes.find((mode) => mode.name === name)
  if (mode) return { view: 'play', mode }
  if (name === 'calendar') return { view: name, kind: 'daily' }
  if (name === 'coach') return { view: name, rules: presets.lines98 }
  const view = ([...plainViews, 'scores', 'puzzle'] as const).find((view) => view === name)
  return view ? { view } : NO_SUCH_PAGE
}

/** A review opens on the move whose number follows its game, if there is such a move. */
function reviewRoute(game: Game, argument: string): Route {
  const turn = Number(/\/(\d+)$/.exec(argument)?.[1])
  return { view: 'review', game, turn: turn >= 1 && turn <= game.position.turn ? turn : undefined }
}

function calendarRoute(argument: string): Route {
  const [kind, month] = argument.split('/')
  const isValid = (kind === 'daily' || kind === 'puzzles') && (!month || isDay(`${month}-01`))
  return isValid ? { view: 'calendar', kind, month } : NO_SUCH_PAGE
}

function linkedMode(row: NamedRow, argument: string): Route {
  const play = (path: string, rules: Rules, more?: Partial<Mode>): Route => ({
    view: 'play',
    mode: { ...row, path, address: path, rules, ...more },
  })
  switch (row.start) {
    case 'linked-rules':
      return withRules(argument, (rules) => play(rulesPath(row.name, rules), rules))
    case 'linked-end':
      return withGame(argument, (from) =>
        play(gamePath(row.name, from), from.start.rules, { from }),
      )
    case 'linked-start':
      return withGame(argument, (game) => {
        const written = argument.split('/').filter(Boolean)[1]
        const target = targetOf(game, written)
        if (target === undefined) return { view: 'problem', problem: { reason: 'badTarget' } }
        const path = challengePath(game, target)
        const address = written ? path : challengeAddress(game)
        return play(path, game.start.rules, { from: seek(game, 0), target, address })
      })
    default: {
      const mode = readyModes.find(({ name, daily }) => daily && name === row.name)
      return mode && isDay(argument) ? { view: 'play', mode: onDay(mode, argument) } : NO_SUCH_PAGE
    }
  }
}

/** The score that a challenge sets: the one that is written after its game, or else the game's own. */
function targetOf({ position }: Game, written?: string): number | undefined {
  if (written === undefined) return position.turn ? position.score : undefined
  const digits = /^\d{1,15}(?![.,]?\w)/.exec(written)?.[0]
  return digits === undefined ? undefined : Number(digits)
}

function withRules(text: string, route: (rules: Rules) => Route): Route {
  const read = parseRules(text.split('/')[0]!.replaceAll('+', ' '))
  return read.ok
    ? route(read.rules)
    : { view: 'problem', problem: { reason: 'badRules', detail: read.message } }
}

function withGame(text: string, route: (game: Game) => Route): Route {
  // The reader of damaged text is large, so only the page for a bad link loads it: see `mendAddress`.
  const read = decodeGame(/^[\w-]*/.exec(text)![0])
  return read.ok ? route(read.game) : { view: 'problem', problem: problemOf(read) }
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}
