import { fieldNames, isUnset, pointNames, ruleFields, type FieldName } from './fields.js'
import { presets, type PresetName, type Rules } from './rules.js'
import { knownFields, oneOf, wholeNumber } from './values.js'

/** Complete rules from an untrusted `RulesInput`. Throws a RangeError whose `cause` names the field. */
export function resolveRules(input: unknown = 'standard'): Rules {
  if (typeof input === 'string') return presetNamed(input)

  const given = knownFields('rules', input, ['preset', ...fieldNames])
  const preset = presetNamed(given.preset)
  // Fields are replaced in the table's order, so a range reads only values that were checked.
  const rules = { ...preset }
  const writable: Partial<Record<FieldName, unknown>> = rules
  for (const name of fieldNames) {
    const value = name in given ? given[name] : preset[name]
    if (!isUnset(ruleFields[name], value)) writable[name] = checkField(name, value, rules)
  }
  return rules
}

function presetNamed(name: unknown = 'standard'): Rules {
  return presets[oneOf('preset', name, Object.keys(presets) as PresetName[])]
}

function checkField(
  name: FieldName,
  value: unknown,
  rules: Rules,
): number | boolean | string | Rules['points'] {
  const field = ruleFields[name]
  switch (field.kind) {
    case 'number':
      return wholeNumber(name, value, field.range(rules))
    case 'boolean':
      return oneOf(name, value, [true, false])
    case 'choice':
      return oneOf(name, value, field.choices)
    case 'points': {
      const points = { ...rules.points, ...knownFields(name, value, pointNames) }
      for (const part of pointNames)
        points[part] = wholeNumber(`${name}.${part}`, points[part], field.range)
      return points
    }
  }
}
