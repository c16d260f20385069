// Each reader takes an attribute's trimmed text, and throws an error that says what is wrong with it.
import {
  parseCell,
  parseMove,
  parseRules,
  type Move,
  type Result,
  type Rules,
  type RulesInput,
} from '@lines/core'
import type { LinesBoardProps, LinesHighlight } from '@lines/react'
import { readChoice, readFlag, wordsOf } from '../common/values.js'

const TONES = ['good', 'bad', 'neutral'] as const
const BUTTONS = ['undo', 'new-game', 'pass', 'pause', 'tools'] as const
const FIGURES = ['score', 'goal', 'level', 'next', 'movesLeft', 'turnsLeft', 'time', 'best']

/** Reads `classic turnLimit=20`, the settings alone, or an object in JSON, which is checked later with the board. */
export function readRules(text: string): RulesInput {
  return text.startsWith('{') ? (JSON.parse(text) as RulesInput) : unwrap(parseRules(text)).rules
}

/** Reads a list of buttons, `all` or `none`. It may be used as a flag too, as on a `<video>`. */
export function readControls(text: string): LinesBoardProps['controls'] {
  const list = text.toLowerCase().replaceAll('newgame', 'new-game')
  let shown: readonly string[]
  if (['', 'all', 'true', 'controls'].includes(list)) shown = BUTTONS
  else if (['none', 'false'].includes(list)) shown = []
  else shown = wordsOf(list).map((word) => readChoice(word, BUTTONS))
  return {
    undo: shown.includes('undo'),
    newGame: shown.includes('new-game'),
    pass: shown.includes('pass'),
    pause: shown.includes('pause'),
    tools: shown.includes('tools'),
  }
}

/** Reads a flag, or the figures to leave out, such as `no-best no-turns-left`. */
export function readHud(text: string, name: string): LinesBoardProps['hud'] {
  if (!/^no-/i.test(text)) return readFlag(text, name)
  const words = FIGURES.map((figure) => `no-${figure.replace('Left', '-left')}`)
  return Object.fromEntries(
    wordsOf(text).map((word) => [FIGURES[words.indexOf(readChoice(word, words))]!, false]),
  )
}

/** Reads a move such as `a1-c3`. */
export function readHint(text: string, rules: Rules): Move {
  return unwrap(parseMove(rules, text)).move
}

/** Reads `a1 b1; good: c3`. A tone holds for the cells after it, up to a semicolon or another tone. */
export function readHighlights(text: string, rules: Rules): LinesHighlight[] {
  return text.split(';').flatMap((part) => {
    let tone: LinesHighlight['tone'] = 'neutral'
    const highlights: LinesHighlight[] = []
    for (const word of wordsOf(part)) {
      if (/\d/.test(word)) highlights.push({ cells: [unwrap(parseCell(rules, word)).cell], tone })
      else tone = readChoice(word, TONES)
    }
    if (highlights.length > 0 && tone !== highlights.at(-1)!.tone)
      throw new RangeError(`A tone goes before its cells, as in "${tone}: a1 b1".`)
    return highlights
  })
}

function unwrap<Read extends Result<object, string>>(result: Read): Extract<Read, { ok: true }> {
  if (!result.ok) throw new RangeError(result.message)
  return result as Extract<Read, { ok: true }>
}
