import { colors, type Color } from '@lines/core'
import type { CurrentWords, LinesGameMessages } from '../locales/messages.js'

/** What a player has painted a ball. */
export interface Paint {
  /** As `#rrggbb`, in small letters. */
  hex: string
  /** The key of the word that sentences call it by, such as `pink`. With one that is not known, the ball keeps its name. */
  name: string
}

/** The balls that a player has painted, by their usual colours. It is stored, so its shape never changes. */
export type BallColors = Partial<Record<Color, Paint>>

// Below this luminance, a white symbol stands out more than a dark one.
const DARK = 0.22

/** The paints in a stored value. One that is damaged is left out, and costs no other. */
export function ballColorsIn(stored: object | null): BallColors {
  return Object.fromEntries(
    colors.flatMap((color) => {
      const { hex, name } = (stored as Partial<Record<Color, Partial<Paint>>> | null)?.[color] ?? {}
      const isWhole = typeof hex === 'string' && typeof name === 'string'
      return isWhole && /^#[\da-f]{6}$/.test(hex) ? [[color, { hex, name }]] : []
    }),
  )
}

/** The red, green and blue light of a colour, each from 0 to 1. */
export function lightOf(hex: string): number[] {
  return [1, 3, 5]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((value) => (value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92))
}

/** Whether a ball of this colour needs a light symbol. */
function isDark(hex: string): boolean {
  const [red = 0, green = 0, blue = 0] = lightOf(hex)
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue < DARK
}

/** The attributes that paint the balls inside an element. settings/colors.css picks their symbols by `data-paints`. */
export function paintAttributes(
  paints: BallColors,
  style?: object,
): { style?: object; 'data-paints'?: string } {
  const painted = Object.entries(paints)
  if (!painted.length) return { style }
  const variables = painted.map(([color, { hex }]) => [`--lines-${color}`, hex] as const)
  return {
    style: { ...style, ...Object.fromEntries(variables) },
    'data-paints': painted
      .map(([color, { hex }]) => `${color}-${isDark(hex) ? 'dark' : 'light'}`)
      .join(' '),
  }
}

/** Some words, in which each painted ball is called by its new colour, unless the host has named it. */
export function withPaintNames(
  words: CurrentWords,
  paints: BallColors,
  messages?: LinesGameMessages,
): CurrentWords {
  const known = new Map<string, string>(Object.entries(words.paints))
  const board = { ...words.board }
  for (const color of colors)
    if (!messages?.board?.[color])
      board[color] = known.get(paints[color]?.name ?? '') ?? board[color]
  return { ...words, board }
}
