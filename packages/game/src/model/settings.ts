import { languages, type Language } from '../locales/languages.js'
import { ballColorsIn, type BallColors } from './ballColors.js'

/** The values of each setting that has a list of them. */
export const choices = {
  language: ['auto', ...(Object.keys(languages) as Language[])],
  theme: ['auto', 'light', 'dark', 'black', 'retro'],
  motion: ['system', 'full', 'reduced', 'none'],
  speed: [0.5, 1, 1.5, 2],
} as const

/** The most characters in a player's name. */
export const NAME_LENGTH = 24

/** What the player has chosen. */
export interface Settings {
  language: (typeof choices.language)[number]
  theme: (typeof choices.theme)[number]
  symbols: boolean
  ballColors: BallColors
  motion: (typeof choices.motion)[number]
  speed: (typeof choices.speed)[number]
  sound: boolean
  vibration: boolean
  name: string
  /** Whether the scoreboard hides games with undo or hints. */
  fairOnly: boolean
  /** Whether the player has taken the lesson or turned it down, so that it is no longer offered. */
  learned: boolean
  /** Whether every stored result has been searched for achievements. */
  featsChecked: boolean
  /** The address of the mode or stage that was last open. */
  mode: string
  /** The custom rules that were last chosen, as text. */
  custom: string
}

/** The settings of a first visit. */
export const defaults: Settings = {
  language: 'auto',
  theme: 'auto',
  symbols: true,
  ballColors: {},
  motion: 'system',
  speed: 1,
  sound: true,
  vibration: false,
  name: '',
  fairOnly: false,
  learned: false,
  featsChecked: false,
  mode: '',
  custom: 'standard width=10 height=10 diagonals=true',
}

/** The settings among some fields. One that is damaged is left out, and costs no other. */
export function settingsIn(fields: Record<string, unknown>): Partial<Settings> {
  const lists: Partial<Record<string, readonly unknown[]>> = choices
  const valid: Partial<Settings> = Object.fromEntries(
    Object.entries(defaults).flatMap(([name, usual]) => {
      const value = fields[name]
      return (lists[name]?.includes(value) ?? typeof value === typeof usual) ? [[name, value]] : []
    }),
  )
  if ('ballColors' in valid) valid.ballColors = ballColorsIn(valid.ballColors ?? null)
  if (valid.name)
    valid.name = [...valid.name.slice(0, 2 * NAME_LENGTH)].slice(0, NAME_LENGTH).join('')
  return valid
}
