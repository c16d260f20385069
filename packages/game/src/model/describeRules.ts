import { formatRules, presets, type PresetName, type Rules } from '@lines/core'
import type { Words } from '../locales/en.js'
import { describeGoal } from './describeGoal.js'
import { cellsWith, type Piece } from './map.js'
import { rankedModes, rankedOf, wordsOfMode } from './modes.js'
import { EVERYTHING } from './offer.js'

type Field = Exclude<keyof Rules, 'width' | 'height' | 'map'> | `${Piece}s`

/** The name of the mode that has these rules, or else their size and how they differ from a preset. */
export function describeRules(rules: Rules, words: Words, offer = EVERYTHING): string {
  const text = formatRules(rules)
  const mode = [...rankedOf(offer.ready), ...rankedModes].find(
    (mode) => formatRules(mode.rules) === text,
  )
  if (mode) return wordsOfMode(mode, words).name

  const preset = text.split(' ')[0] as PresetName
  const [usual, own] = [presets[preset], rules].map((each) => valuesOf(each, words))
  const labelOf = (field: Field): string =>
    field === 'wildEvery'
      ? words.fields.wilds
      : words.fields[field === 'lineLength' && rules.shape === 'blocks' ? 'blockSize' : field]
  const changes = (Object.keys(own!) as Field[])
    .filter((field) => own![field] !== usual![field])
    .map((field) => `${labelOf(field)}: ${own![field]}`)
  return [`${words.modes[preset].name} ${rules.width}×${rules.height}`, ...changes].join(' · ')
}

function valuesOf(rules: Rules, words: Words): Record<Field, string | number | undefined> {
  const { line, perExtra, perExtraSquared } = rules.points
  const countOf = (piece: Piece): number | undefined => cellsWith(rules, piece).length || undefined
  return {
    colorCount: rules.colorCount,
    lineLength: rules.lineLength,
    diagonals: rules.diagonals ? words.yes : words.no,
    opening: rules.opening,
    spawn: rules.spawn,
    preview: words.previews[rules.preview],
    movesPerLevel: rules.movesPerLevel,
    points: [line, perExtra, perExtraSquared].join('/'),
    shape: rules.shape && words.shapes[rules.shape],
    goal: rules.goal && describeGoal(rules.goal, words),
    turnLimit: rules.turnLimit,
    seconds: rules.seconds,
    passing: rules.passing ? words.yes : undefined,
    secret: rules.secret ? words.yes : undefined,
    walls: countOf('wall'),
    stones: countOf('stone'),
    marks: countOf('mark'),
    wildEvery: rules.wildEvery && `1/${rules.wildEvery}`,
    hammers: rules.hammers,
    bombs: rules.bombs,
  }
}
