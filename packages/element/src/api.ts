import type { LinesBoardClass, LinesBoardElement, LinesBoardEventMap } from './board/api.js'
import type { LinesGameElement, LinesGameEventMap } from './game/api.js'

export type { Game, PublicGame } from '@lines/core'
export type { LinesMessages, LinesStorage, LinesStore, LinesWords } from '@lines/react'
export type { LinesGameEvent, LinesGameMessages } from '@lines/game'
export type { LinesProfile, LinesProfileOptions, LinesRemote } from '@lines/react/profile'
export type { LinesBoardClass, LinesBoardElement, LinesBoardEventMap }
export type { LinesGameElement, LinesGameEventMap }
export type { LinesBoardSettings } from './board/api.js'
export type { LinesAttributeError } from './common/api.js'
export type { LinesGameSettings } from './game/api.js'

declare global {
  interface CustomElementRegistry {
    whenDefined(name: 'lines-board'): Promise<LinesBoardClass>
  }
  interface HTMLElementTagNameMap {
    'lines-board': LinesBoardElement
    'lines-game': LinesGameElement
  }
  // The events bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap
    extends LinesBoardEventMap, Omit<LinesGameEventMap, 'lines-error'> {}
}
