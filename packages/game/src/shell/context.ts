import { useLinesState, type LinesLooks } from '@lines/react'
import type { LinesProfileState } from '@lines/react/profile'
import { createContext, useContext, useState } from 'react'
import type { CurrentWords, LinesGameMessages } from '../locales/messages.js'
import type { Offer } from '../model/offer.js'
import type { Settings } from '../model/settings.js'
import type { Trail } from '../model/trail.js'
import type { Visit } from './visit.js'

type Look = 'theme' | 'symbols' | 'motion' | 'speed'

/** What the host and the player have made of one game. */
export interface GameSetting {
  visit: Visit
  /** The game's own box. */
  root: HTMLElement
  offer: Offer
  words: CurrentWords
  /** The host's own words, which `words` already holds. */
  messages: LinesGameMessages | undefined
  settings: Settings
  /** The looks of every board: the host's, or else the player's. */
  looks: Pick<LinesLooks, Look | 'renderBall'>
  /** The host's value for each setting that it has taken over. */
  fixed: Record<Look | 'language', unknown>
  paused: boolean
  fullPage: boolean
}

/** The ways from one page to another. */
export interface Navigation {
  /** The pages that led here, with this one last. */
  trail: Trail
  /** Opens a path. The empty one is the mode or stage that was last played. */
  navigate: (path: string) => void
  /** Opens a path in place of this one, so that Back does not return here. */
  redirect: (path: string) => void
  /** Changes the path of the open page, which keeps its state and the focus. */
  step: (path: string) => void
  hrefFor: ((path: string) => string) | undefined
  /** A path's whole address, if the host gives its pages addresses that others can open. */
  linkTo: (path: string) => string | undefined
}

/** All that a page of the game can reach. */
export type WholeGame = GameSetting & Navigation

/** The context. All of a game's state is in it, so two games can share a page. */
export const GameContext = createContext<WholeGame | undefined>(undefined)

/** Whether a page is only still on show because the next is on its way. It stands apart, so as not to render that page again. */
export const IsLeaving = createContext(false)

/** The game that a component is in. */
export function useGame(): WholeGame {
  return useContext(GameContext)!
}

/** The words in use. */
export function useWords(): CurrentWords {
  return useGame().words
}

/** Reads from the profile, and renders again when that changes. */
export function useProfile<T>(selector: (state: LinesProfileState) => T): T {
  return useLinesState(useGame().visit.profile, selector)
}

/** As `useState`, but the value is there again when the player comes back to the page. */
export function useKeptState<T>(name: string, initial: T): [T, (value: T) => void] {
  const { kept } = useGame().trail.at(-1)!
  const [value, setValue] = useState(kept.has(name) ? (kept.get(name) as T) : initial)
  return [value, (next) => (kept.set(name, next), setValue(next))]
}
