import { formatRules, presets, type Goal, type PresetName, type Rules } from '@lines/core'
import type { Words } from '../words/en.js'
import { rankedModes } from './modes.js'

type Field = Exclude<keyof Rules, 'width' | 'height'>

/** The name of the mode that has these rules, or else their size and how they differ from a preset. */
export function describeRules(rules: Rules, words: Words): string {
  const text = formatRules(rules)
  const mode = rankedModes.find((mode) => formatRules(mode.rules) === text)
  if (mode) return words.modes[mode.name].name

  const preset = text.split(' ')[0] as PresetName
  const [usual, own] = [presets[preset], rules].map((each) => valuesOf(each, words))
  const labelOf = (field: Field): string =>
    words.fields[field === 'lineLength' && rules.shape === 'blocks' ? 'blockSize' : field]
  const changes = (Object.keys(own!) as Field[])
    .filter((field) => own![field] !== usual![field])
    .map((field) => `${labelOf(field)}: ${own![field]}`)
  return [`${words.modes[preset].name} ${rules.width}×${rules.height}`, ...changes].join(' · ')
}

function valuesOf(rules: Rules, words: Words): Record<Field, string | number | undefined> {
  const { line, perExtra, perExtraSquared } = rules.points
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
  }
}

/** A goal in a few words. */
export function describeGoal(goal: Goal, words: Words): string {
  if ('score' in goal) return words.goals.score(goal.score)
  return goal.clear === 'board' ? words.goals.board : words.goals.color(words.board[goal.clear])
}

/** How to play under some rules, in a few sentences. */
export function explainRules(rules: Rules, words: Words): string {
  const { shape = 'lines', lineLength, diagonals, spawn, goal, turnLimit, seconds } = rules
  const { howTo } = words
  return [
    howTo.move,
    howTo[shape](lineLength, diagonals),
    spawn ? howTo.spawn(spawn) : howTo.noSpawn,
    goal && howTo.goal(describeGoal(goal, words)),
    turnLimit && howTo.turnLimit(turnLimit),
    seconds && howTo.seconds,
    rules.passing && howTo.passing,
  ]
    .filter(Boolean)
    .join(howTo.space)
}
