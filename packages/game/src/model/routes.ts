import { decodeGame, encodeGame, formatRules, parseRules, presets, seek } from '@lines/core'
import type { Game, Rules } from '@lines/core'
import { isDay } from './days.js'
import { onDay, readyModes, type Mode, type ModeName, type NamedRow } from './modes.js'
import { EVERYTHING, type Offer } from './offer.js'

/** Why a link or a record does not open: a key of the words, and the cause as the engine words it. */
export interface Problem {
  reason:
    | 'noSuchPage'
    | 'badRules'
    | 'badRecord'
    | 'newerRecord'
    | 'badTarget'
    | 'unclearLink'
    | 'badFile'
    | 'notBackup'
    | 'newerBackup'
  detail?: string
}

// The views whose address is only their name.
const plainViews = [
  'modes',
  'games',
  'custom',
  'settings',
  'open',
  'lesson',
  'achievements',
  'journey',
  'today',
] as const

/** What a calendar's days open. */
export type CalendarKind = 'daily' | 'puzzles'

/** What an address shows. */
export type Route =
  | { view: 'play'; mode: Mode }
  | { view: (typeof plainViews)[number] }
  | { view: 'stage'; id: string }
  | { view: 'puzzles'; chapter?: string }
  | { view: 'editor'; game?: Game }
  | { view: 'puzzle'; name?: string }
  | { view: 'calendar'; kind: CalendarKind; month?: string }
  | { view: 'scores'; rules?: Rules }
  | { view: 'coach'; rules: Rules }
  | { view: 'game' | 'watch'; game: Game }
  | { view: 'review'; game: Game; turn?: number; lesson?: number }
  | { view: 'problem'; problem: Problem }

/** The longest address that is read. That of the longest game has about 800,000 characters. */
export const LONGEST_ADDRESS = 1_000_000

const MAP = /map=([-./omsx]+)/i

const NO_SUCH_PAGE: Route = { view: 'problem', problem: { reason: 'noSuchPage' } }
const TOO_LONG: Route = {
  view: 'problem',
  problem: { reason: 'badRecord', detail: `The link has more than ${LONGEST_ADDRESS} characters.` },
}

/** Reads a path, as chat and mail deliver it. It never throws. */
export function parseRoute(address: string, offer = EVERYTHING): Route {
  if (address.length > LONGEST_ADDRESS) return TOO_LONG
  const [, given = '', argument, rest = ''] =
    /^\/*([a-z\d-]+)(?:\/+(.+)|(.*))/is.exec(tidy(address)) ?? []
  const name = given.toLowerCase()
  if (!offer.has(name)) return NO_SUCH_PAGE
  // Words may follow a name, but a day or rules that have come loose from it must not be ignored.
  if (!argument) return /[\d/=]/.test(rest) ? NO_SUCH_PAGE : bareRoute(name, offer)
  const row = offer.rows.find((row) => row.name === name)
  if (row) return linkedMode(row, argument)
  if (name === 'editor') return withGame(argument, (game) => ({ view: name, game }))
  // A puzzle that travels as its position is named by its unplayed game.
  if (name === 'puzzle' && /^L\d/.test(argument))
    return withGame(argument, (game) => ({ view: name, name: encodeGame(unplayed(game)) }))
  if (name === 'puzzle') return { view: name, name: argument.toLowerCase() }
  if (name === 'stage') return { view: name, id: /^[\w-]*/.exec(argument.toLowerCase())![0] }
  if (name === 'puzzles') return { view: name, chapter: argument.toLowerCase() }
  if (name === 'calendar') return calendarRoute(argument.toLowerCase(), offer)
  if (name === 'scores' || name === 'coach')
    return withRules(argument, (rules) => ({ view: name, rules }))
  if (name === 'review') return withGame(argument, (game) => reviewRoute(game, argument))
  if (name === 'game' || name === 'watch')
    return withGame(argument, (game) => ({ view: name, game }))
  return NO_SUCH_PAGE
}

/** The mode at an address, if a mode is there. */
export function modeAt(address: string, offer?: Offer): Mode | undefined {
  const route = parseRoute(address, offer)
  return route.view === 'play' ? route.mode : undefined
}

/** The id of the stage at an address, if it names one. */
export function stageAt(address: string, offer?: Offer): string | undefined {
  const route = parseRoute(address, offer)
  return route.view === 'stage' ? route.id : undefined
}

/** The way back to the game: the mode or stage that was last played, if it is on offer. A daily one opens on today. */
export function homePath(last: string, offer: Offer): string {
  if (stageAt(last, offer)) return last
  const mode = modeAt(last, offer)
  if (!mode || mode.aside) return offer.ready[0]!.address
  return mode.daily ? mode.path : mode.address
}

/** The problem with a record that core refused. */
export function problemOf({ code, message }: { code: string; message: string }): Problem {
  return { reason: code === 'newer-version' ? 'newerRecord' : 'badRecord', detail: message }
}

/** The path of a view of some rules. */
export function rulesPath(view: 'scores' | 'coach' | ModeName, rules: Rules): string {
  const text = formatRules(rules).replace(MAP, (_, map: string) => {
    // Chat takes dots for punctuation, and a router takes `/` for the next part of the path.
    return `map=${map.replaceAll('.', 'o').replaceAll('/', '-')}`
  })
  return `${view}/${text.replaceAll(' ', '+')}`
}

/** The path of a view of a whole game. */
export function gamePath(view: 'game' | 'watch' | 'review' | ModeName, game: Game): string {
  return `${view}/${encodeGame(game)}`
}

/** The path at which to play on from a part of a `whole` game. A record holds no times, so its moves share the clock evenly. */
export function practicePath(part: Game, whole: Game): string {
  const { seconds = 0 } = whole.start.rules
  return practiceAt(part, Math.floor((seconds * part.position.turn) / (whole.position.turn + 1)))
}

function practiceAt(game: Game, secondsUsed: number): string {
  return gamePath('practice', game) + (secondsUsed ? `/${secondsUsed}` : '')
}

/** The address at which to beat a game's score. It holds the game, so its checksum guards the score. */
export function challengeAddress(game: Game): string {
  return game.position.turn ? gamePath('challenge', game) : challengePath(game, 0)
}

/** A challenge as its start and its score. It stays short, so it names the challenge's save. */
export function challengePath(game: Game, target: number): string {
  return `${gamePath('challenge', unplayed(game))}/${target}`
}

function unplayed(game: Game): Game {
  return { ...seek(game, 0), undos: 0 }
}

/** Undoes percent-encoding, and drops mail's line breaks, a tracking query and a sentence's punctuation. */
function tidy(address: string): string {
  const path = decode(decode(address))
    .replace(/[\r\n][\s>]*|\p{Cf}/gu, '')
    .split(/[?&#]/, 1)[0]!
  // The dots at the end of a map that was typed by hand are its floor.
  if (/map=[./msx]+$/i.test(path.slice(path.lastIndexOf('=') - 3))) return path
  return /^.*[a-z\d]/is.exec(path)?.[0] ?? ''
}

function bareRoute(name: string, offer: Offer): Route {
  const mode = offer.ready.find((mode) => mode.name === name)
  if (mode) return { view: 'play', mode }
  if (name === 'calendar') return { view: name, kind: offer.has('daily') ? 'daily' : 'puzzles' }
  if (name === 'coach') return { view: name, rules: presets.lines98 }
  const view = ([...plainViews, 'scores', 'puzzle', 'puzzles', 'editor'] as const).find(
    (view) => view === name,
  )
  return view ? { view } : NO_SUCH_PAGE
}

/** A review opens on the move or the lesson whose number follows its game, if there is one. */
function reviewRoute(game: Game, argument: string): Route {
  const turn = Number(/\/(\d+)$/.exec(argument)?.[1])
  if (/\/learn(\/\d+)?$/.test(argument)) return { view: 'review', game, lesson: turn || 1 }
  return { view: 'review', game, turn: turn >= 1 && turn <= game.position.turn ? turn : undefined }
}

function calendarRoute(argument: string, offer: Offer): Route {
  const [kind, month] = argument.split('/')
  const isValid = (kind === 'daily' || kind === 'puzzles') && (!month || isDay(`${month}-01`))
  return isValid && offer.has(kind) ? { view: 'calendar', kind, month } : NO_SUCH_PAGE
}

function linkedMode(row: NamedRow, argument: string): Route {
  const play = (path: string, rules: Rules, more?: Partial<Mode>): Route => ({
    view: 'play',
    mode: { ...row, path, address: path, rules, ...more },
  })
  switch (row.start) {
    case 'linked-rules':
      return withRules(argument, (rules) => play(rulesPath('custom', rules), rules))
    case 'linked-end':
      return withGame(argument, (from) => {
        const { rules } = from.start
        const secondsUsed = rules.seconds ? Number(/\/(\d{1,5})$/.exec(argument)?.[1] ?? 0) : 0
        return play(practiceAt(from, secondsUsed), rules, { from, secondsUsed })
      })
    case 'linked-start':
      return withGame(argument, (game) => {
        const written = argument.split('/').filter(Boolean)[1]
        const target = targetOf(game, written)
        if (target === undefined) return { view: 'problem', problem: { reason: 'badTarget' } }
        const path = challengePath(game, target)
        const address = written ? path : challengeAddress(game)
        const friend = written ? undefined : game
        return play(path, game.start.rules, { from: seek(game, 0), target, address, friend })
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
  const digits = /^\d{1,15}(?![.,]?\w|\W+\d)/.exec(written)?.[0]
  return digits === undefined ? undefined : Number(digits)
}

function withRules(text: string, route: (rules: Rules) => Route): Route {
  // A line break parts a map's rows too, and does not end this part of the path.
  const withMap = text.replace(MAP, (_, map: string) => {
    return `map=${map.replace(/o/gi, '.').replace(/[-/]/g, '\n')}`
  })
  const read = parseRules(withMap.split('/')[0]!.replaceAll('+', ' '))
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
