import {
  fieldNames,
  isUnset,
  pointNames,
  ruleFields,
  type FieldName,
  type Range,
} from './fields.js'
import { checkMap, sizeOfMap } from './map.js'
import { readRows } from './rows.js'
import { colors, colorsInPlay, presets, type Goal, type PresetName, type Rules } from './rules.js'
import { knownFields, oneOf, refuse, wholeNumber } from './values.js'

// A field reads only values that were checked before it: `lineLength` reads `shape`, and `goal` the map.
const CHECKING_ORDER = [...new Set<FieldName>(['shape', 'width', 'height', 'map', ...fieldNames])]
const PRESET_NAMES = Object.keys(presets) as PresetName[]
const KNOWN = ['preset', ...fieldNames]

/** Complete rules from an untrusted `RulesInput`. Throws a RangeError whose `cause` names the field. */
export function resolveRules(input: unknown = 'standard'): Rules {
  if (typeof input === 'string') return presetNamed(input)

  const given = knownFields('rules', input, KNOWN)
  const rules = { ...presetNamed(given.preset) }
  if ('map' in given) Object.assign(rules, sizeOfMap((given.map = readRows('map', given.map))))
  const writable: Partial<Record<FieldName, unknown>> = rules
  for (const name of CHECKING_ORDER) {
    const value = given[name] === undefined ? writable[name] : given[name]
    const checked = isUnset(ruleFields[name], value) ? undefined : checkField(name, value, rules)
    if (checked !== undefined) writable[name] = checked
  }
  if (!rules.spawn && rules.movesPerLevel)
    refuse('spawn', 'spawn is 0, but levels deal new balls. Set movesPerLevel to 0.')
  return rules
}

function presetNamed(name: unknown = 'standard'): Rules {
  return presets[oneOf('preset', name, PRESET_NAMES)]
}

function checkField(
  name: FieldName,
  value: unknown,
  rules: Rules,
): number | boolean | string | Rules['points'] | Goal | undefined {
  const field = ruleFields[name]
  switch (field.kind) {
    case 'number':
      return wholeNumber(name, value, field.range(rules))
    case 'boolean':
      return oneOf(name, value, [true, false])
    case 'choice':
      return oneOf(name, value, field.choices)
    case 'points': {
      const given = knownFields(name, value, pointNames)
      const points = { ...rules.points }
      for (const part of pointNames)
        if (part in given) points[part] = wholeNumber(`${name}.${part}`, given[part], field.range)
      return points
    }
    case 'goal':
      return checkGoal(value, field.range, rules)
    case 'map':
      return checkMap(value as string[], rules)
  }
}

function checkGoal(value: unknown, scores: Range, rules: Rules): Goal {
  const goal = knownFields('goal', value, ['score', 'clear'])
  if (Object.keys(goal).length !== 1) refuse('goal', 'goal must have either score or clear.')
  if ('clear' in goal) {
    const dealt = colors.slice(0, colorsInPlay(rules, 1))
    const clear = oneOf('goal.clear', goal.clear, ['board', ...dealt, 'marks', 'stones'] as const)
    if ((clear === 'marks' || clear === 'stones') && !rules.map?.includes(clear[0]!))
      refuse('goal.clear', `The goal is to clear ${clear}, but the map has none.`)
    return { clear }
  }
  if (!Object.values(rules.points).some(Boolean))
    refuse('goal', 'goal is a score, but all points are 0.')
  return { score: wholeNumber('goal.score', goal.score, scores) }
}
