import type { LinesFeatures, LinesGameProps, LinesMode } from '@lines/game'
// eslint-disable-next-line no-restricted-imports -- the game would throw where no host can catch it
import { createOffer, EVERYTHING } from '../../../game/src/model/offer.js'
import {
  read,
  readShared,
  readUnlessEmpty,
  refuseLostObject,
  type Attributes,
  type AttributeTable,
} from '../common/attributes.js'
import { readChoice, readFlag, wordsOf } from '../common/values.js'

/** The attributes of `<lines-game>`. */
export const ATTRIBUTES = {
  text: {
    storageKey: 'storage-key',
    path: 'path',
    defaultPath: 'default-path',
    modes: 'modes',
    features: 'features',
    language: 'language',
    theme: 'theme',
    motion: 'motion',
    speed: 'speed',
  },
  flags: {
    symbols: { name: 'symbols', byDefault: true },
    paused: { name: 'paused', byDefault: false },
    fullPage: { name: 'full-page', byDefault: false },
  },
} as const satisfies AttributeTable

const FEATURES = Object.keys(EVERYTHING.features)

/**
 * Reads the props that text can give, and where to save.
 * @throws BadAttribute
 */
export function readProps(element: Attributes): LinesGameProps & { storageKey?: string } {
  refuseLostObject(element, 'modes')
  refuseLostObject(element, 'features')
  const text = (name: string): string | undefined => readUnlessEmpty(element, name, String)
  return {
    ...readShared(element),
    storageKey: text('storage-key'),
    path: read(element, 'path', String) ?? text('default-path') ?? '',
    modes: readUnlessEmpty(element, 'modes', readModes),
    features: readUnlessEmpty(element, 'features', readFeatures),
    language: text('language') ?? text('lang'),
    fullPage: read(element, 'full-page', readFlag),
    'aria-label': text('aria-label') ?? 'Lines',
  }
}

/** Reads `standard daily`, or a list in JSON. */
function readModes(text: string): LinesMode[] {
  const modes = text.startsWith('[')
    ? (JSON.parse(text) as LinesMode[])
    : wordsOf(text.toLowerCase())
  createOffer({ modes })
  return modes
}

/** Reads `no-puzzles no-coach`, or an object in JSON. */
function readFeatures(text: string): LinesFeatures {
  if (text.startsWith('{')) {
    const given = Object.entries(JSON.parse(text) as object)
    return Object.fromEntries(
      given.map(([name, isOn]) => [readChoice(name, FEATURES), readFlag(`${isOn}`, name)]),
    )
  }
  const choices = FEATURES.map((name) => `no-${name}`)
  return Object.fromEntries(
    wordsOf(text).map((word) => [readChoice(word, choices).replace('no-', ''), false]),
  )
}
