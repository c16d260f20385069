// The map of the form for custom rules. Its text is kept whole and fitted to the board when it is
// read, so that nothing is lost while a new size is being typed.
import { presets, type Rules } from '@lines/core'
import type { Words } from '../locales/en.js'
import { piecesOf, rowsOf } from '../model/map.js'
import { resize, type Sketch } from '../model/sketch.js'
import { tryRules } from '../model/tryRules.js'

/** The fields that make up a map, as they were typed. */
export type MapFields = Record<'map' | 'width' | 'height', string>

// These fit a board of any size.
const SMALLEST = { lineLength: 3, opening: 1, spawn: 1 }

/** The map at the board's size, or core's reason why its text is none. A size that is wrong leaves it at its own. */
export function sketchOf({ map, width, height }: MapFields): Sketch | string {
  const own = readMap(map) ?? presets.standard
  if (typeof own === 'string') return own
  const asked = tryRules({ ...SMALLEST, width: Number(width), height: Number(height) })
  const size = typeof asked === 'string' ? own : asked
  return resize({ rules: own, board: [] }, size.width, size.height)
}

/** The fields after a map is typed or pasted, which gives the board its size. */
export function typedMap(map: string): Partial<MapFields> {
  const own = readMap(map)
  return typeof own === 'object'
    ? { map, width: String(own.width), height: String(own.height) }
    : { map }
}

/** A map as its text field holds it. */
export function textOf(rules: Sketch['rules']): string {
  return rowsOf(piecesOf(rules), rules.width).join('\n')
}

/** What the text field shows: what was typed, unless the board has since got another size. */
export function shownMap(fields: MapFields): string {
  const [own, fitted] = [readMap(fields.map), sketchOf(fields)]
  if (typeof own !== 'object' || typeof fitted === 'string') return fields.map
  return textOf(own) === textOf(fitted.rules) ? fields.map : textOf(fitted.rules)
}

/** Core's reason for refusing a map, in the player's language. One that is not known stays as core words it. */
export function translateMapFault(message: string, { mapFaults }: Words): string {
  const [first = 0, second = 0, third = 0] = (message.match(/\d+/g) ?? []).map(Number)
  const character = / holds (.+), but must hold only/su.exec(message)?.[1]
  if (character) return mapFaults.character(first, character)
  const sides = /must have (\d+) to (\d+)/.exec(message)
  if (sides) return mapFaults.size(Number(sides[1]), Number(sides[2]))
  if (/^Row \d+ of the map has/.test(message)) return mapFaults.row(first, second, third)
  if (message.includes('an opening of')) return mapFaults.floor(first, third)
  return message.includes('side by side') ? mapFaults.apart : message
}

function readMap(map: string): Rules | string | undefined {
  return map.trim() ? tryRules({ ...SMALLEST, map }) : undefined
}
