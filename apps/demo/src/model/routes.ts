import {
  decodeGame,
  encodeGame,
  formatRules,
  parseRules,
  presets,
  seek,
  type Game,
  type PresetName,
  type Rules,
} from '@lines/core'
import type { Mode } from './modes.js'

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

/** Reads the part of an address after `#/`. It never throws. */
export function parseRoute(path: string): Route {
  const [view = '', argument, score] = path.split('/').filter(Boolean).map(decode)
  const play = (mode: Mode): Route => ({ view: 'play', mode })

  if (!argument) {
    if (Object.hasOwn(presets, view))
      return play({ kind: 'preset', path: view, rules: presets[view as PresetName] })
    if (view === 'coach') return { view, rules: presets.lines98 }
    if (view === 'daily') return play({ kind: view, path: view, rules: presets.standard })
    if (
      view === 'modes' ||
      view === 'custom' ||
      view === 'settings' ||
      view === 'open' ||
      view === 'scores'
    )
      return { view }
  } else if (view === 'custom' || view === 'scores' || view === 'coach') {
    const read = parseRules(argument.replaceAll('+', ' '))
    if (!read.ok) return { view: 'problem', problem: { reason: 'badRules', detail: read.message } }
    const { rules } = read
    return view === 'custom'
      ? play({ kind: view, path: rulesPath(view, rules), rules })
      : { view, rules }
  } else if (
    view === 'game' ||
    view === 'watch' ||
    view === 'review' ||
    view === 'challenge' ||
    view === 'practice'
  ) {
    // A link at the end of a sentence often takes the full stop with it.
    const read = decodeGame(argument.replace(/[.,;:!?)]+$/, ''))
    if (!read.ok) return { view: 'problem', problem: problemOf(read) }
    const { game } = read
    if (view === 'practice')
      return play({ kind: view, path: gamePath(view, game), rules: game.start.rules, from: game })
    if (view !== 'challenge') return { view, game }
    const target = Number(/^\d{1,15}/.exec(score ?? '') ?? 0)
    return play({
      kind: view,
      path: challengePath(game, target),
      rules: game.start.rules,
      from: seek(game, 0),
      target,
    })
  }
  return { view: 'problem', problem: { reason: 'noSuchPage' } }
}

/** The problem with a record that core refused. */
export function problemOf({ code, message }: { code: string; message: string }): Problem {
  return { reason: code === 'newer-version' ? 'newerRecord' : 'badRecord', detail: message }
}

/** The path of a view of some rules. */
export function rulesPath(view: 'custom' | 'scores' | 'coach', rules: Rules): string {
  return `${view}/${formatRules(rules).replaceAll(' ', '+')}`
}

/** The path of a view of a whole game. */
export function gamePath(view: 'game' | 'watch' | 'review' | 'practice', game: Game): string {
  return `${view}/${encodeGame(game)}`
}

/** The path on which to beat a score from a game's start. It holds no moves, so it stays short. */
export function challengePath(game: Game, target: number): string {
  return `challenge/${encodeGame({ ...seek(game, 0), undos: 0 })}/${target}`
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part)
  } catch {
    return part
  }
}
