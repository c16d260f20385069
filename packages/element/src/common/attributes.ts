import type { LinesLooks } from '@lines/react'
import { readChoice, readFlag, readSpeed } from './values.js'

/** An element's attributes, under the names of their properties. */
export interface AttributeTable {
  /** Those that hold text. */
  text: Record<string, string>
  /** Those that are true or false, with the value of one that is left out. */
  flags: Record<string, { name: string; byDefault: boolean }>
}

/** What attributes are read from. */
export type Attributes = Pick<Element, 'getAttribute'>

/** Takes an attribute's trimmed text, and throws an error that says what is wrong with it. */
type Reader<T> = (text: string, name: string) => T

const THEMES = ['auto', 'inherit', 'light', 'dark', 'black', 'retro'] as const
const MOTIONS = ['system', 'full', 'reduced', 'none'] as const

/** Thrown for an attribute or a property that cannot be used. Its message goes after the tag's name. */
export class BadAttribute extends Error {
  readonly attribute: string

  constructor(attribute: string, cause: string, kind: 'attribute' | 'property' = 'attribute') {
    super(`cannot use its "${attribute}" ${kind}: ${cause}`)
    this.attribute = attribute
  }
}

/** Every attribute whose change an element must hear of: those of its table, and some of HTML's own. */
export function observedOf({ text, flags }: AttributeTable, ...global: string[]): string[] {
  const names = [...Object.values(text), ...Object.values(flags).map(({ name }) => name)]
  return [...names.flatMap(spellingsOf), 'aria-label', 'autofocus', ...global]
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
  if (element.getAttribute(name)?.includes('[object Object]'))
    throw new BadAttribute(name, 'An object became text. Import the script before the app renders.')
}

/**
 * Reads what the board and the game both take.
 * @throws BadAttribute
 */
export function readShared(element: Attributes): Pick<
  LinesLooks,
  'theme' | 'motion' | 'speed' | 'symbols'
> & {
  paused?: boolean
  autoFocus?: boolean
} {
  return {
    theme: readUnlessEmpty(element, 'theme', (text) => readChoice(text, THEMES)),
    motion: readUnlessEmpty(element, 'motion', (text) => readChoice(text, MOTIONS)),
    speed: readUnlessEmpty(element, 'speed', readSpeed),
    symbols: read(element, 'symbols', readFlag),
    paused: read(element, 'paused', readFlag),
    autoFocus: read(element, 'autofocus', readFlag),
  }
}

/**
 * Reads an attribute, if it is there.
 * @throws BadAttribute
 */
export function read<T>(element: Attributes, name: string, reader: Reader<T>): T | undefined {
  const text = textOf(element, name)
  try {
    return text === null ? undefined : reader(text.trim(), name)
  } catch (error) {
    throw new BadAttribute(name, (error as Error).message)
  }
}

/** The same, but an empty one is not there: a template leaves it so when it has no value for it. */
export function readUnlessEmpty<T>(
  element: Attributes,
  name: string,
  reader: Reader<T>,
): T | undefined {
  return read(element, name, (text) => (text ? reader(text, name) : undefined))
}
