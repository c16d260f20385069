import { SIDES } from './fields.js'
import { checkRows, readRows } from './rows.js'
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

/** Whether the map has a wall on a cell. */
export function isWall({ map, width }: Rules, cell: number): boolean {
  return map !== undefined && map[cell + Math.floor(cell / width)] === 'x'
}

/** The size of an untrusted map. Its width is that of most rows, so that a message can name the odd one. */
export function sizeOfMap(input: unknown): Pick<Rules, 'width' | 'height'> {
  const lengths = readRows('map', input).map((row) => row.length)
  const height = lengths.length
  const width = [...lengths].sort((a, b) => a - b)[height >> 1]!
  const [least, most] = SIDES
  const expect = (what: string, count: number, unit: string): void => {
    if (count < least || count > most)
      refuse('map', `${what} has ${count} ${unit}, but must have ${least} to ${most}.`)
  }
  expect('The map', height, 'rows')
  expect(`Row ${lengths.indexOf(width) + 1} of the map`, width, 'cells')
  return { width, height }
}

/** An untrusted map in its one normal form. One of plain floor is the same as none. */
export function checkMap(input: unknown, rules: Rules): string | undefined {
  const rows = readRows('map', input)
  checkRows('map', rows, rules, MAP_CHARACTERS, '. (floor), x (wall), s (stone) and m (mark).')
  const map = rows.join('/')
  return /\w/.test(map) ? map : undefined
}
