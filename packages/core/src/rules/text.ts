import { fail, quote, type Result } from '../result.js'
import { resolveRules } from './check.js'
import { fieldNames, isUnset, pointNames, ruleFields, type FieldName } from './fields.js'
import { readRows } from './rows.js'
import { clearables, presets, shapes, type Rules } from './rules.js'
import { faultOfText } from './values.js'

// A later preset must not join these, or rules that are already stored would get different text.
const FORMAT_1_PRESETS = ['standard', 'levels', 'classic', 'lines95', 'lines98'] as const

/**
 * Rules as the nearest preset and the fields that differ: `standard width=10 points=10,0,2`.
 * Equal rules give equal text in every release, so it also serves as a key.
 */
export function formatRules(rules: Rules): string {
  const spellings = FORMAT_1_PRESETS.map((name) => {
    const inherited = settingsOf(presets[name])
    return [name, ...settingsOf(rules).filter((setting) => !inherited.includes(setting))]
  })
  return spellings.reduce((best, words) => (words.length < best.length ? words : best)).join(' ')
}

/** Reads what `formatRules` writes, in any letter case. Settings alone change `standard`. */
export function parseRules(text: string): Result<{ rules: Rules }, 'bad-rules'> {
  const fault = faultOfText('rules', text)
  if (fault) return fail('bad-rules', fault)
  const settings = wordsOf(text)
  const fields = new Map<string, unknown>()
  if (!settings[0]!.includes('=')) fields.set('preset', settings.shift())
  for (const setting of settings) {
    const [, name, value] = /^([^=]+)=(.+)$/.exec(setting) ?? []
    if (!name || !value)
      return fail('bad-rules', `${quote(setting)} is not a setting such as width=10.`)
    const field = fieldNamed(name)
    const key = field ?? name
    if (fields.has(key)) return fail('bad-rules', `${quote(key)} is set twice.`)
    // An unknown name is kept, so that checking refuses it and lists the known ones.
    const read = field ? parseField(field, value) : ({ ok: true, value } as const)
    if (!read.ok) return read
    fields.set(key, read.value)
  }
  try {
    return { ok: true, rules: resolveRules(Object.fromEntries(fields)) }
  } catch (error) {
    return fail('bad-rules', (error as Error).message)
  }
}

/** The first setting that a later release may know: an unknown rule, shape or kind of goal. */
export function findUnknownSetting(text: string): string | undefined {
  if (faultOfText('rules', text)) return undefined
  return wordsOf(text).find((setting) => {
    const [, name, value = ''] = /^([a-z]+)=(.+)$/.exec(setting) ?? []
    if (name === 'shape') return !shapes.some((shape) => shape === value)
    if (name === 'goal') return /^[a-z]/.test(value) && !clearables.some((goal) => goal === value)
    return name !== undefined && !fieldNamed(name)
  })
}

// A map may be typed with spaces and line breaks, so it runs on to the next setting.
const MAP_VALUE = /(\bmap\s*=)([^=]*?)(?=\b[a-z]+\s*=|$)/i

function wordsOf(text: string): string[] {
  return text
    .replace(MAP_VALUE, (_, key: string, map: string) => `${key}${readRows('map', map).join('/')} `)
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/ ?([=,]) ?/g, '$1')
    .split(' ')
}

function fieldNamed(lowerCase: string): FieldName | undefined {
  return fieldNames.find((name) => name.toLowerCase() === lowerCase)
}

/** `name=value` for each field that is set. */
function settingsOf(rules: Rules): string[] {
  return fieldNames
    .filter((name) => !isUnset(ruleFields[name], rules[name]))
    .map((name) => `${name}=${formatField(name, rules)}`)
}

function formatField(name: FieldName, rules: Rules): string {
  const value = rules[name]
  if (typeof value !== 'object') return String(value)
  if ('score' in value) return String(value.score)
  return 'clear' in value ? value.clear : pointNames.map((part) => value[part]).join()
}

function parseField(name: FieldName, text: string): Result<{ value: unknown }, 'bad-rules'> {
  switch (ruleFields[name].kind) {
    case 'number':
    case 'boolean':
    case 'choice':
      return { ok: true, value: parseValue(text) }
    case 'map':
      return { ok: true, value: text }
    case 'goal': {
      const value = parseValue(text)
      return { ok: true, value: /^[a-z]/.test(text) ? { clear: value } : { score: value } }
    }
    case 'points': {
      const parts = text.split(',', pointNames.length + 1).map(parseValue)
      if (parts.length !== pointNames.length)
        return fail(
          'bad-rules',
          `${name} is ${quote(text)}, but must be three numbers such as 10,0,2.`,
        )
      return { ok: true, value: Object.fromEntries(pointNames.map((part, i) => [part, parts[i]])) }
    }
  }
}

function parseValue(text: string): string | number | boolean {
  if (text === 'true' || text === 'false') return text === 'true'
  return /^-?\d+$/.test(text) ? Number(text) : text
}
