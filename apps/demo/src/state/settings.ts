import type { LinesMotion, LinesTheme } from '@lines/react'
import { create } from 'zustand'
import { readStored, writeStored, type Fields } from '../platform/storage.js'
import { languages, type Language } from '../words/languages.js'

/** What the player has chosen. */
export interface Settings {
  language: Language | 'auto'
  theme: LinesTheme
  symbols: boolean
  motion: LinesMotion
  speed: number
  sound: boolean
  name: string
  /** Whether the scoreboard hides games with undo or hints. */
  fairOnly: boolean
  /** The path of the mode that was last open. */
  mode: string
  /** The custom rules that were last played, as text. */
  custom: string
}

/** The settings of a first visit. */
export const defaults: Settings = {
  language: 'auto',
  theme: 'auto',
  symbols: true,
  motion: 'system',
  speed: 1,
  sound: true,
  name: '',
  fairOnly: false,
  mode: 'standard',
  custom: 'standard width=10 height=10 diagonals=true',
}

/** The values of each setting that has a list of them. */
export const choices = {
  language: ['auto', ...(Object.keys(languages) as Language[])],
  theme: ['auto', 'light', 'dark', 'retro'],
  motion: ['system', 'full', 'reduced', 'none'],
  speed: [0.5, 1, 1.5, 2],
} as const

/** The most characters in a player's name. */
export const NAME_LENGTH = 24

const KEY = 'lines:settings'

/** The settings among some fields. One that is damaged is left out, and costs no other. */
export function settingsIn(fields: Fields): Partial<Settings> {
  const lists: Partial<Record<string, readonly unknown[]>> = choices
  const valid = Object.entries(defaults).filter(
    ([name, usual]) => lists[name]?.includes(fields[name]) ?? typeof fields[name] === typeof usual,
  )
  return Object.fromEntries(valid.map(([name]) => [name, fields[name]]))
}

/** The settings in use. */
export const useSettings = create<Settings>(() => ({ ...defaults, ...settingsIn(readStored(KEY)) }))

/** Changes settings, and stores them. */
export function changeSettings(changes: Partial<Settings>): void {
  useSettings.setState(changes)
  writeStored(KEY, changes)
}

/** Takes on what another tab has changed. */
export function followSettings({ key }: StorageEvent): void {
  if (key === KEY) useSettings.setState(settingsIn(readStored(KEY)))
}
