import { colors, type Color } from '@lines/core'
import type { Words } from '../locales/en.js'
import type { BallColors } from '../model/ballColors.js'
import { distance, eyes, type Eye } from './sight.js'

/** A colour that has a word. */
export type PaintName = keyof Words['paints']

/** The colours on offer, round the wheel and then the greys. The board's usual eight are among them. */
export const swatches: Record<PaintName, string> = {
  maroon: '#7d1128',
  red: '#e23f3b',
  orange: '#ff9522',
  yellow: '#ffe45a',
  lime: '#a4e021',
  green: '#00a765',
  teal: '#00727a',
  cyan: '#4ee2ff',
  blue: '#4b81f9',
  indigo: '#2c24a8',
  purple: '#b62aca',
  pink: '#ff8fc7',
  brown: '#85501f',
  silver: '#f2f4f7',
  grey: '#8b909a',
  black: '#1b1c22',
}

/** Their names, in order. */
export const paintNames = Object.keys(swatches) as PaintName[]

/** Two balls that are hard to tell apart: for anyone, or only for someone who is colour-blind. */
export interface Likeness {
  pair: [Color, Color]
  to: 'anyone' | 'colorBlind'
}

// Each is under the distance of the closest two usual colours, which is 0.17 and 0.054.
const ALIKE = { anyone: 0.12, colorBlind: 0.05 }

/**
 * The paints after one ball gets a colour, or with none its usual one. Each is named by the nearest
 * swatch that no other ball is called by, so that a sentence always means one ball.
 */
export function repaint(paints: BallColors, ball: Color, hex?: string): BallColors {
  const hexOf = (color: Color): string | undefined => (color === ball ? hex : paints[color]?.hex)
  const free = new Set(paintNames.filter((name) => hexOf(name as Color) || !isBall(name)))
  const nearestFirst = colors
    .filter(hexOf)
    .flatMap((color) =>
      [...free].map((name) => ({ color, name, gap: distance(hexOf(color)!, swatches[name]) })),
    )
    .sort((a, b) => a.gap - b.gap)
  const named: BallColors = {}
  for (const { color, name } of nearestFirst)
    if (!named[color] && free.delete(name)) named[color] = { hex: hexOf(color)!, name }
  return named
}

/** The pairs that look alike, worst first, among those of which the player has painted one. */
export function likenesses(usual: Record<Color, string>, paints: BallColors): Likeness[] {
  const shown = (color: Color): string => paints[color]?.hex ?? usual[color]
  return colors
    .flatMap((one, i) => colors.slice(i + 1).map((other): [Color, Color] => [one, other]))
    .filter((pair) => pair.some((color) => paints[color]))
    .flatMap((pair): Likeness[] => {
      const eye = eyes.find(
        (eye) => distance(shown(pair[0]), shown(pair[1]), eye) < ALIKE[whose(eye)],
      )
      return eye ? [{ pair, to: whose(eye) }] : []
    })
    .sort((a, b) => Number(b.to === 'anyone') - Number(a.to === 'anyone'))
}

function whose(eye: Eye): Likeness['to'] {
  return eye === 'usual' ? 'anyone' : 'colorBlind'
}

function isBall(name: string): boolean {
  return colors.includes(name as Color)
}
