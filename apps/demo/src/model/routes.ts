import { decodeGame, encodeGame, formatRules, parseRules, presets, seek } from '@lines/core'
import type { Game, Rules } from '@lines/core'
import { modeRows, readyModes, type Mode, type NamedRow } from './modes.js'

/** Why a link or a record does not open: a key of the words, and the cause as the engine words it. */
export interface Problem {
  reason: 'noSuchPage' | 'badRules' | 'badRecord' | 'newerRecord' | 'badFile'
  detail?: string
}

/** What an address shows. */
export type Route =
  | { view: 'play'; mode: Mode }
  | { view: 'modes' | 'custom' | 'settings' | 'open' }
  | { view: 'scores'; rules?: Rules }
  | { view: 'coach'; rules: Rules }
  | { view: 'game' | 'watch' | 'review'; game: Game }
  | { view: 'problem'; problem: Problem }

const NO_SUCH_PAGE: Route = { view: 'problem', problem: { reason: 'noSuchPage' } }

/** Reads the part of an address after `#/`. It never throws. */
export function parseRoute(path: string): Route {
  const [name = '', argument, score] = path.split('/').filter(Boolean).map(decode)
  if (!argument) return bareRoute(name)
  const row = modeRows.find((row) => row.name === name)
  if (row) return linkedMode(row, argument, score)
  if (name === 'scores' || name === 'coach')
    return withRules(argument, (rules) => ({ view: name, rules }))
  if (name === 'game' || name === 'watch' || name === 'review')
    return withGame(argument, (game) => ({ view: name, game }))
  return NO_SUCH_PAGE
}

/** The mode at an address, if a mode is there. */
export function modeAt(path: string): Mode | undefined {
  const route = parseRoute(path)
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

/** The path on which to beat a score from a game's start. It holds no moves, so it stays short. */
export function challengePath(game: Game, target: number): string {
  return `${gamePath('challenge', { ...seek(game, 0), undos: 0 })}/${target}`
}

function bareRoute(name: string): Route {
  const mode = readyModes.find((mode) => mode.name === name)
  if (mode) return { view: 'play', mode }
  if (name === 'coach') return { view: name, rules: presets.lines98 }
  const view = (['modes', 'custom', 'settings', 'open', 'scores'] as const).find(
    (view) => view === name,
  )
  return view ? { view } : NO_SUCH_PAGE
}

function linkedMode(row: NamedRow, argument: string, score = ''): Route {
  const play = (linked: Omit<Mode, keyof NamedRow>): Route => ({
    view: 'play',
    mode: { ...row, ...linked },
  })
  switch (row.start) {
    case 'linked-rules':
      return withRules(argument, (rules) => play({ path: rulesPath(row.name, rules), rules }))
    case 'linked-end':
      return withGame(argument, (game) =>
        play({ path: gamePath(row.name, game), rules: game.start.rules, from: game }),
      )
    case 'linked-start':
      return withGame(argument, (game) => {
        const target = Number(/^\d{1,15}/.exec(score) ?? 0)
        const { rules } = game.start
        return play({ path: challengePath(game, target), rules, from: seek(game, 0), target })
      })
    default:
      return NO_SUCH_PAGE
  }
}

function withRules(text: string, route: (rules: Rules) => Route): Route {
  const read = parseRules(text.replaceAll('+', ' '))
  return read.ok
    ? route(read.rules)
    : { view: 'problem', problem: { reason: 'badRules', detail: read.message } }
}

function withGame(text: string, route: (game: Game) => Route): Route {
  // A link at the end of a sentence often takes the full stop with it.
  const read = decodeGame(text.replace(/[.,;:!?)]+$/, ''))
  return read.ok ? route(read.game) : { view: 'problem', problem: problemOf(read) }
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part)
  } catch {
    return part
  }
}
