import { checkOptions, type Rules } from '@lines/core'
import type { LinesBoardProps, LinesStoreOptions } from '@lines/react'
import {
  BadAttribute,
  read,
  readShared,
  readUnlessEmpty,
  refuseLostObject,
  type Attributes,
  type AttributeTable,
} from '../common/attributes.js'
import { readChoice, readFlag } from '../common/values.js'
import { readControls, readHighlights, readHint, readHud, readRules } from './values.js'

/** The attributes of `<lines-board>`. */
export const ATTRIBUTES = {
  text: {
    rules: 'rules',
    seed: 'seed',
    board: 'board',
    storageKey: 'storage-key',
    mode: 'mode',
    theme: 'theme',
    fit: 'fit',
    motion: 'motion',
    speed: 'speed',
    controls: 'controls',
    hint: 'hint',
    highlights: 'highlights',
  },
  flags: {
    hud: { name: 'hud', byDefault: true },
    symbols: { name: 'symbols', byDefault: true },
    coordinates: { name: 'coordinates', byDefault: false },
    explain: { name: 'explain', byDefault: true },
    paused: { name: 'paused', byDefault: false },
    readOnly: { name: 'read-only', byDefault: false },
  },
} as const satisfies AttributeTable

const FITS = ['width', 'contain'] as const

/** The options of a store that text can give. */
export type TextOptions = Pick<
  LinesStoreOptions,
  'rules' | 'seed' | 'board' | 'storageKey' | 'mode'
>

/** The other props of a board that text can give. */
export type TextLooks = Pick<
  LinesBoardProps,
  Exclude<keyof typeof ATTRIBUTES.text | keyof typeof ATTRIBUTES.flags, keyof TextOptions>
>

/**
 * Reads which game to play, in normal form, and where to save it.
 * @throws BadAttribute
 */
export function readOptions(element: Attributes): TextOptions {
  refuseLostObject(element, 'rules')
  const rules = readUnlessEmpty(element, 'rules', readRules)
  const checked = checkOptions({
    rules,
    seed: readUnlessEmpty(element, 'seed', String),
    board: readUnlessEmpty(element, 'board', String),
  })
  if (!checked.ok) throw new BadAttribute(checked.code.replace('bad-', ''), checked.message)
  const { seed, board } = checked.options
  // Rules that are left out stay so, because a save of any rules then resumes.
  return {
    rules: rules && checked.options.rules,
    seed,
    board,
    storageKey: readUnlessEmpty(element, 'storage-key', String),
    mode: readUnlessEmpty(element, 'mode', String),
  }
}

/**
 * Reads how to draw a game that has these rules, which say what cell a name stands for.
 * @throws BadAttribute
 */
export function readLooks(element: Attributes, rules: Rules): TextLooks {
  return {
    ...readShared(element),
    fit: readUnlessEmpty(element, 'fit', (text) => readChoice(text, FITS)),
    hint: readUnlessEmpty(element, 'hint', (text) => readHint(text, rules)),
    highlights: readUnlessEmpty(element, 'highlights', (text) => readHighlights(text, rules)),
    controls: read(element, 'controls', readControls),
    hud: read(element, 'hud', readHud),
    explain: read(element, 'explain', readFlag),
    coordinates: read(element, 'coordinates', readFlag),
    readOnly: read(element, 'read-only', readFlag),
  }
}
