// Only `pnpm typecheck` reads this. It fails if a language could leave a word out.
import type * as de from '@lines/react/locales/de'
import type * as es from '@lines/react/locales/es'
import type * as fr from '@lines/react/locales/fr'
import type * as ja from '@lines/react/locales/ja'
import type * as pt from '@lines/react/locales/pt'
import type * as ru from '@lines/react/locales/ru'
import type * as vi from '@lines/react/locales/vi'
import type * as zh from '@lines/react/locales/zh'
import type { Words } from '../src/locales/en.js'

type Language =
  typeof de | typeof es | typeof fr | typeof ja | typeof pt | typeof ru | typeof vi | typeof zh

/** The keys that any member of a union may lack. */
type Optional<T> = T extends unknown
  ? { [Key in keyof T]-?: undefined extends T[Key] ? Key : never }[keyof T]
  : never

declare const optional: Optional<
  Language['default' | 'replay' | 'scoreboard'] | Language['coach']['causes'] | Words
>
optional satisfies never

declare const words: Words
declare const coach: Language['coach']
declare function without<T, Key extends keyof T>(all: T, key: Key): Omit<T, Key>

// @ts-expect-error A host may leave this word out, but a language may not.
without(words.board, 'redo') satisfies Language['default']
// @ts-expect-error The same holds for the coach's causes.
without(coach, 'causes') satisfies Language['coach']
// @ts-expect-error A word of the game.
without(words, 'hint') satisfies Words
// @ts-expect-error A word in a group.
without(words.lesson.steps.move, 'done') satisfies Words['lesson']['steps']['move']
// @ts-expect-error A chapter, though any name may be looked up there.
;({ order: words.chapters.order }) satisfies Words['chapters']
// @ts-expect-error A word in a list.
;['First move'] satisfies Words['chartEnds']
