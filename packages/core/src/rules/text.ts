import { checkOptions } from '../turn/options.js'
import { fail, quote, type Result } from '../result.js'
import { presets, type Rules } from './rules.js'

// A later preset must not join these, or rules that are already stored would be spelled anew.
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

/** Reads what `formatRules` writes, in any letter case. */
export function parseRules(text: string): Result<{ rules: Rules }, 'bad-rules'> {
  const [preset, ...settings] = text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/ ?([=,]) ?/g, '$1')
    .split(' ')
  const fields = new Map<string, unknown>([['preset', preset]])
  for (const setting of settings) {
    const [, name, value] = /^([^=]+)=(.+)$/.exec(setting) ?? []
    if (!name || !value)
      return fail('bad-rules', `${quote(setting)} is not a setting such as width=10.`)
    const field = Object.keys(presets.standard).find((key) => key.toLowerCase() === name) ?? name
    if (fields.has(field)) return fail('bad-rules', `${quote(field)} is set twice.`)
    const [line, perExtra, perExtraSquared, surplus] = value.split(',', 4).map(readValue)
    if (field === 'points' && (perExtraSquared === undefined || surplus !== undefined))
      return fail(
        'bad-rules',
        `points is ${quote(value)}, but must be three numbers such as 10,0,2.`,
      )
    fields.set(field, field === 'points' ? { line, perExtra, perExtraSquared } : readValue(value))
  }
  const checked = checkOptions({ rules: Object.fromEntries(fields) })
  return checked.ok
    ? { ok: true, rules: checked.options.rules }
    : fail('bad-rules', checked.message)
}

function settingsOf(rules: Rules): string[] {
  const { line, perExtra, perExtraSquared } = rules.points
  const values = { ...rules, points: [line, perExtra, perExtraSquared].join() }
  return Object.keys(presets.standard).map((key) => `${key}=${values[key as keyof Rules]}`)
}

function readValue(text: string): string | number | boolean {
  if (text === 'true' || text === 'false') return text === 'true'
  return /^-?\d+$/.test(text) ? Number(text) : text
}
