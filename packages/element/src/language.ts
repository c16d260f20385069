import type { LinesMessages } from '@lines/react'
import en from '@lines/react/locales/en'

const languages = new Map<string, Partial<LinesMessages>>([['en', en]])

/** Sends `change` when a language is added. */
export const languageNews = new EventTarget()

/** Gives the words for a language, such as `de` or `pt-BR`, to every board that asks for it. */
export function addLanguage(lang: string, messages: Partial<LinesMessages>): void {
  languages.set(normalize(lang), messages)
  languageNews.dispatchEvent(new Event('change'))
}

/** The words for the nearest `lang` on or around an element, if we have that language. */
export function wordsFor(element: Element): Partial<LinesMessages> | undefined {
  const lang = normalize(langOf(element))
  return languages.get(lang) ?? languages.get(lang.split('-')[0]!)
}

/** The nearest `lang` on or around an element, beyond any shadow roots too. */
export function langOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>
  return element.closest('[lang]')?.getAttribute('lang') ?? (host ? langOf(host) : '')
}

function normalize(lang: string): string {
  return lang.trim().toLowerCase().replaceAll('_', '-')
}
