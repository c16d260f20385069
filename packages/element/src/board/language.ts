import type { LinesMessages, LinesWords } from '@lines/react'
import en from '@lines/react/locales/en'

const languages = new Map<string, LinesWords>([['en', en]])

/** Sends `change` when a language is added. */
export const languageNews = new EventTarget()

/** Gives the words for a language, such as `de` or `pt-BR`, to every board that asks for it. */
export function addLanguage(lang: string, messages: LinesWords): void {
  languages.set(normalize(lang), messages)
  languageNews.dispatchEvent(new Event('change'))
}

/** The words for the nearest `lang` on or around an element, if we have that language. */
export function wordsFor(element: Element): LinesWords | undefined {
  const lang = normalize(langOf(element))
  return languages.get(lang) ?? languages.get(lang.split('-')[0]!)
}

/** The nearest `lang` on or around an element, beyond any shadow roots too. */
export function langOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>
  return element.closest('[lang]')?.getAttribute('lang') ?? (host ? langOf(host) : '')
}

/** The shadow roots around an element, and its document. An observer of one sees into no other. */
export function rootsAround(element: Element): Node[] {
  const root = element.getRootNode()
  const { host } = root as Partial<ShadowRoot>
  return host ? [root, ...rootsAround(host)] : [root]
}

/** A language's words, with a host's over them. One that the host leaves unset stays in the language. */
export function overlay(words: LinesWords = {}, own: LinesWords | null): Partial<LinesMessages> {
  const entries = [...Object.entries(words), ...Object.entries(own ?? {})]
  return Object.fromEntries(
    entries.filter(([, word]) => ['string', 'function'].includes(typeof word)),
  )
}

function normalize(lang: string): string {
  return lang.trim().toLowerCase().replaceAll('_', '-')
}
