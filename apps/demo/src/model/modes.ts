import { formatRules, presets, type Game, type PresetName, type Rules } from '@lines/core'
import type { Words } from '../state/words.js'

/** A way to play, with a game in progress of its own. */
export interface Mode {
  kind: 'preset' | 'custom' | 'daily' | 'challenge' | 'practice'
  /** Its address, which also names its save. */
  path: string
  rules: Rules
  /** The game that a link starts it from. */
  from?: Game
  /** The score that a challenge sets. */
  target?: number
}

/** A mode's name. */
export function nameOfMode({ kind, path }: Mode, words: Words): string {
  return words.modes[kind === 'preset' ? (path as PresetName) : kind]
}

/** A preset's name, or else how the rules differ from one. */
export function nameOfRules(rules: Rules, words: Words): string {
  const text = formatRules(rules)
  return Object.hasOwn(presets, text)
    ? words.modes[text as PresetName]
    : `${words.modes.custom}: ${text}`
}
