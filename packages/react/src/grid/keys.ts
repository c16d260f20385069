import { cellAt, coordsOf, type Cell, type Rules } from '@lines/core'

/** Where a key takes the focus from `cell`, or `undefined` if it is no key for moving about. */
export function cellAfterKey(
  rules: Rules,
  cell: Cell,
  key: string,
  control: boolean,
): Cell | undefined {
  const { row, column } = coordsOf(rules, cell)
  const bottom = rules.height - 1
  const places: Record<string, [number, number]> = {
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    Home: [control ? 0 : row, 0],
    End: [control ? bottom : row, rules.width - 1],
    PageUp: [0, column],
    PageDown: [bottom, column],
  }
  const place = places[key]
  if (!place) return undefined
  const next = cellAt(rules, ...place)
  return next < 0 ? cell : next
}
