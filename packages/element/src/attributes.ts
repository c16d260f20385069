import { checkOptions, type Rules } from '@lines/core'
import type { LinesBoardProps, LinesStoreOptions } from '@lines/react'
import type { LinesAttributeError } from './api.js'
import {
  readChoice,
  readControls,
  readFlag,
  readHighlights,
  readHint,
  readHud,
  readRules,
  readSpeed,
} from './values.js'

/** The attributes that hold text, under the names of their properties. */
export const TEXT_ATTRIBUTES = {
  rules: 'rules',
  seed: 'seed',
  board: 'board',
  storageKey: 'storage-key',
  theme: 'theme',
  fit: 'fit',
  motion: 'motion',
  speed: 'speed',
  controls: 'controls',
  hint: 'hint',
  highlights: 'highlights',
} as const

/** The attributes that are true or false, likewise, with the value of one that is left out. */
export const FLAG_ATTRIBUTES = {
  hud: { name: 'hud', byDefault: true },
  symbols: { name: 'symbols', byDefault: true },
  coordinates: { name: 'coordinates', byDefault: false },
  explain: { name: 'explain', byDefault: true },
  paused: { name: 'paused', byDefault: false },
  readOnly: { name: 'read-only', byDefault: false },
} as const

/** Every attribute whose change the element must hear of. */
export const OBSERVED_ATTRIBUTES = [
  ...Object.values(TEXT_ATTRIBUTES),
  ...Object.values(FLAG_ATTRIBUTES).map(({ name }) => name),
]
  .flatMap(spellingsOf)
  .concat('aria-label')

const THEMES = ['auto', 'inherit', 'light', 'dark', 'black', 'retro'] as const
const FITS = ['width', 'contain'] as const
const MOTIONS = ['system', 'full', 'reduced', 'none'] as const

/** What attributes are read from. */
export type Attributes = Pick<Element, 'getAttribute'>

/** The options of a store that text can give. */
export type TextOptions = Pick<LinesStoreOptions, 'rules' | 'seed' | 'board' | 'storageKey'>

/** The other props of a board that text can give. */
export type TextLooks = Pick<
  LinesBoardProps,
  Exclude<keyof typeof TEXT_ATTRIBUTES | keyof typeof FLAG_ATTRIBUTES, keyof TextOptions>
>

/** Thrown for an attribute or a property that cannot be used. */
export class BadAttribute extends Error {
  readonly detail: LinesAttributeError

  constructor(attribute: string, cause: string, kind: 'attribute' | 'property' = 'attribute') {
    super(`<lines-board> cannot use its "${attribute}" ${kind}: ${cause}`)
    this.detail = { code: 'bad-attribute', attribute, message: this.message }
  }
}

/** An attribute's names. A server writes the prop `storageKey` as it is, and HTML reads `storagekey`. */
export function spellingsOf(name: string): string[] {
  return [...new Set([name, name.replace('-', '')])]
}

/** An attribute's text, under either of its names. */
export function textOf(element: Attributes, name: string): string | null {
  return element.getAttribute(name) ?? element.getAttribute(spellingsOf(name).at(-1)!)
}

/**
 * Refuses the attribute that a framework writes for an object while the tag is not yet defined.
 * @throws BadAttribute
 */
export function refuseLostObject(element: Attributes, name: string): void {
  if (element.getAttribute(name) === '[object Object]')
    throw new BadAttribute(name, 'An object became text. Import the script before the app renders.')
}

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
  }
}

/**
 * Reads how to draw a game that has these rules, which say what cell a name stands for.
 * @throws BadAttribute
 */
export function readLooks(element: Attributes, rules: Rules): TextLooks {
  return {
    theme: readUnlessEmpty(element, 'theme', (text) => readChoice(text, THEMES)),
    fit: readUnlessEmpty(element, 'fit', (text) => readChoice(text, FITS)),
    motion: readUnlessEmpty(element, 'motion', (text) => readChoice(text, MOTIONS)),
    speed: readUnlessEmpty(element, 'speed', readSpeed),
    hint: readUnlessEmpty(element, 'hint', (text) => readHint(text, rules)),
    highlights: readUnlessEmpty(element, 'highlights', (text) => readHighlights(text, rules)),
    controls: read(element, 'controls', readControls),
    hud: read(element, 'hud', readHud),
    explain: read(element, 'explain', readFlag),
    paused: read(element, 'paused', readFlag),
    symbols: read(element, 'symbols', readFlag),
    coordinates: read(element, 'coordinates', readFlag),
    readOnly: read(element, 'read-only', readFlag),
  }
}

type Reader<T> = (text: string, name: string) => T

function read<T>(element: Attributes, name: string, reader: Reader<T>): T | undefined {
  const text = textOf(element, name)
  try {
    return text === null ? undefined : reader(text.trim(), name)
  } catch (error) {
    throw new BadAttribute(name, (error as Error).message)
  }
}

/** A template leaves an attribute empty when it has no value for it. */
function readUnlessEmpty<T>(element: Attributes, name: string, reader: Reader<T>): T | undefined {
  return read(element, name, (text) => (text ? reader(text, name) : undefined))
}
