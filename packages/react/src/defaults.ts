import type { LinesWords } from './messageTypes.js'

/** A host's words, with the default for each that is missing or is not text. */
export function withDefaults<Words extends object>(
  defaults: Words,
  given?: LinesWords<Words> | null,
): Words {
  const usable = Object.entries(given ?? {}).filter(([, word]) => typeof word === 'string')
  return { ...defaults, ...Object.fromEntries(usable) }
}
