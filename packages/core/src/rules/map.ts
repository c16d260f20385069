import { SIDES } from './fields.js'
import { checkRows } from './rows.js'
import type { Rules } from './rules.js'
import { refuse } from './values.js'

/** A map's characters: floor, wall, stone and mark, in the order that the compact record numbers them. */
export const MAP_CHARACTERS = '.xsm'

/** The cells that have one of a map's characters, in board order. */
export function cellsWith({ map = '', width }: Rules, character: 'x' | 's' | 'm'): number[] {
  const cells: number[] = []
  // Each row above a cell adds its "/" to the cell's place in the text.
  for (let at = -1; (at = map.indexOf(character, at + 1)) >= 0;)
    cells.push(at - Math.floor(at / (width + 1)))
  return cells
}

const wallsByRules = new WeakMap<Rules, readonly number[]>()
const NO_WALLS: readonly number[] = []

/** The cells of the map's walls. Every turn needs them, so they are read from its text only once. */
export function wallsOf(rules: Rules): readonly number[] {
  if (!rules.map) return NO_WALLS
  let walls = wallsByRules.get(rules)
  if (!walls) wallsByRules.set(rules, (walls = cellsWith(rules, 'x')))
  return walls
}

/** Whether the map has a wall on a cell. */
export function isWall({ map, width }: Rules, cell: number): boolean {
  return map !== undefined && map[cell + Math.floor(cell / width)] === 'x'
}

/** The size of an untrusted map's rows. Its width is that of most rows, so that a message can name the odd one. */
export function sizeOfMap(rows: readonly string[]): Pick<Rules, 'width' | 'height'> {
  const lengths = rows.map((row) => row.length)
  const height = lengths.length
  const width = [...lengths].sort((a, b) => a - b)[height >> 1]!
  const [least, most] = SIDES
  const expect = (what: string, count: number, unit: string): void => {
    if (count < least || count > most)
      refuse('map', `${what} has ${count} ${unit}, but must have ${least} to ${most}.`, {
        fault: { kind: 'size' },
      })
  }
  expect('The map', height, 'rows')
  expect(`Row ${lengths.indexOf(width) + 1} of the map`, width, 'cells')
  return { width, height }
}

/** An untrusted map in its one normal form. One of plain floor is the same as none. */
export function checkMap(rows: readonly string[], rules: Rules): string | undefined {
  checkRows('map', rows, rules, /[^.xsm]/u, '. (floor), x (wall), s (stone) and m (mark).')
  const map = rows.join('/')
  return /\w/.test(map) ? map : undefined
}
