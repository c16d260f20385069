// The map of the form for custom rules. Its text is kept whole and fitted to the board when it is
// read, so that nothing is lost while a new size is being typed.
import { presets, type Rules } from '@lines/core'
import { SIDES, type RowsFault } from '@lines/core/kernel'
import type { Words } from '../locales/en.js'
import { piecesOf, rowsOf } from '../model/map.js'
import { resize, type Sketch } from '../model/sketch.js'
import { tryRules } from '../model/tryRules.js'

/** The fields that make up a map, as they were typed. */
export type MapFields = Record<'map' | 'width' | 'height', string>

// These fit a board of any size.
const SMALLEST = { lineLength: 3, opening: 1, spawn: 1 }

/** The map at the board's size, or core's reason why its text is none. A size that is wrong leaves it at its own. */
export function sketchOf({ map, width, height }: MapFields): Sketch | Error {
  const own = readMap(map) ?? presets.standard
  if (own instanceof Error) return own
  const asked = tryRules({ ...SMALLEST, width: Number(width), height: Number(height) })
  const size = asked instanceof Error ? own : asked
  return resize({ rules: own, board: [] }, size.width, size.height)
}

/** The fields after a map is typed or pasted, which gives the board its size. */
export function typedMap(map: string): Partial<MapFields> {
  const own = readMap(map)
  return own && !(own instanceof Error)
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
  if (!own || own instanceof Error || fitted instanceof Error) return fields.map
  return textOf(own) === textOf(fitted.rules) ? fields.map : textOf(fitted.rules)
}

/** Why core refused a map, in the player's language. Text that is far too long has no fault of its own. */
export function describeMapFault(
  { fault = { kind: 'size' } }: { fault?: RowsFault },
  { mapFaults }: Words,
): string {
  switch (fault.kind) {
    case 'size':
      return mapFaults.size(...SIDES)
    case 'character':
      return mapFaults.character(fault.row, fault.quoted)
    case 'length':
      return mapFaults.row(fault.row, fault.has, fault.needs)
    case 'floor':
      return mapFaults.floor(fault.has, fault.needs)
    case 'apart':
      return mapFaults.apart
  }
}

function readMap(map: string): Rules | Error | undefined {
  return map.trim() ? tryRules({ ...SMALLEST, map }) : undefined
}
