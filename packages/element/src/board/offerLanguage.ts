import type { LinesMessages } from '@lines/react'

/** Adds a language from a script of its own, which may load before or after the element's. */
export function offerLanguage(lang: string, messages: LinesMessages): void {
  void globalThis.customElements
    ?.whenDefined('lines-board')
    .then((Board) => Board.addLanguage(lang, messages))
}
