import type { Cell } from '@lines/core'
import type { LinesHighlight } from '../looks.js'

/** The kind of a highlight. */
export type Tone = NonNullable<LinesHighlight['tone']>

/** The message that speaks each tone. */
export const TONE_MESSAGES = {
  good: 'highlightGood',
  bad: 'highlightBad',
  neutral: 'highlightNeutral',
} as const

/** The tone of each lit cell. A later highlight wins, and a tone that we do not know is neutral. */
export function tonesByCell(highlights?: readonly LinesHighlight[]): Partial<Record<Cell, Tone>> {
  const tones: Partial<Record<Cell, Tone>> = {}
  for (const { cells, tone } of highlights || [])
    for (const cell of cells) tones[cell] = tone === 'good' || tone === 'bad' ? tone : 'neutral'
  return tones
}
