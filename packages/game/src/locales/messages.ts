import type { CoachMessages } from '@lines/react/coach'
import type { Words } from './en.js'
import type { Language } from './languages.js'

/** The words in use, with their language and the locale for dates. */
export type CurrentWords = Words & { language: Language; locale: string }

type Some<T> = T extends string | readonly unknown[] | ((...given: never[]) => unknown)
  ? T
  : { [Key in keyof T]?: Some<T[Key]> | undefined }

/** Any of the game's words, at any depth. `board` has the board's, and `sentences` the coach's. */
export type LinesGameMessages = Some<Omit<Words, 'loadSentences'> & { sentences: CoachMessages }>

/** Some words, with a host's in their place. One of the wrong type is left out. */
export function withMessages<Set extends object>(words: Set, messages: object | undefined): Set {
  if (!messages) return words
  const merged = Object.entries(words).map(([key, usual]: [string, unknown]) => {
    const given = (messages as Record<string, unknown>)[key]
    if (given === null || typeof given !== typeof usual) return [key, usual]
    const isGroup = typeof usual === 'object' && !Array.isArray(usual)
    return [key, isGroup ? withMessages(usual!, given as object) : given]
  })
  return Object.fromEntries(merged) as Set
}
