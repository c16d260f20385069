import * as v from 'valibot'
import { languages, type Language } from '../words/languages.js'

/** The values of each setting that has a list of them. */
export const choices = {
  language: ['auto', ...(Object.keys(languages) as Language[])],
  theme: ['auto', 'light', 'dark', 'retro'],
  motion: ['system', 'full', 'reduced', 'none'],
  speed: [0.5, 1, 1.5, 2],
} as const

/** The most characters in a player's name. */
export const NAME_LENGTH = 24

/** A player's name. One that is too long is cut. */
export const NameSchema = v.pipe(
  v.string(),
  v.transform((name) => [...name.slice(0, 2 * NAME_LENGTH)].slice(0, NAME_LENGTH).join('')),
)

const SettingsSchema = v.object({
  language: v.picklist(choices.language),
  theme: v.picklist(choices.theme),
  symbols: v.boolean(),
  motion: v.picklist(choices.motion),
  speed: v.picklist(choices.speed),
  sound: v.boolean(),
  name: NameSchema,
  /** Whether the scoreboard hides games with undo or hints. */
  fairOnly: v.boolean(),
  /** Whether the player has taken the lesson or turned it down, so that it is no longer offered. */
  learned: v.boolean(),
  /** The address of the mode that was last open. */
  mode: v.string(),
  /** The custom rules that were last played, as text. */
  custom: v.string(),
})

/** What the player has chosen. */
export type Settings = v.InferOutput<typeof SettingsSchema>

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
  learned: false,
  mode: 'standard',
  custom: 'standard width=10 height=10 diagonals=true',
}

/** The settings among some fields. One that is damaged is left out, and costs no other. */
export function settingsIn(fields: Record<string, unknown>): Partial<Settings> {
  const valid = Object.entries(SettingsSchema.entries).flatMap(([name, schema]) => {
    const read = v.safeParse(schema, fields[name])
    return read.success ? [[name, read.output] as const] : []
  })
  return Object.fromEntries(valid)
}

/** The `offered` settings that the player has not changed from their defaults. */
export function settingsToAdopt(current: Settings, offered: Partial<Settings>): Partial<Settings> {
  const isUntouched = (name: keyof Settings): boolean => current[name] === defaults[name]
  return Object.fromEntries(
    Object.entries(offered).filter(([name]) => isUntouched(name as keyof Settings)),
  )
}
