// A map and a set-up board are both rows of characters, and are read in one way.
import { quote } from '../result.js'
import { refuse, shortText } from './values.js'

/** The rows of a text as people type it. Line breaks or `/` part them, and failing those, spaces. */
export function readRows(field: string, input: unknown): string[] {
  // Phones and word processors turn three dots into one character.
  const text = shortText(field, input)
    .toLowerCase()
    .replaceAll('…', '...')
    .replace(/\p{Cf}/gu, '')
  const rows = text.replace(/[^\S\r\n]/g, '').match(/[^\r\n/]+/g) ?? []
  return rows.length === 1 ? text.match(/[^\s/]+/g)! : rows
}

/** Refuses rows that do not fit a size, or that hold a `stray` character. `allowed` says which they may hold. */
export function checkRows(
  field: 'map' | 'board',
  rows: readonly string[],
  { width, height }: { readonly width: number; readonly height: number },
  stray: RegExp,
  allowed: string,
): void {
  if (rows.length !== height)
    refuse(field, `The ${field} has ${rows.length} rows, but must have ${height}.`, {
      fault: { kind: 'size' },
    })
  rows.forEach((cells, i) => {
    const row = i + 1
    const character = stray.exec(cells)?.[0]
    if (character) {
      const quoted = quote(character)
      refuse(field, `Row ${row} of the ${field} holds ${quoted}, but must hold only ${allowed}`, {
        fault: { kind: 'character', row, quoted },
      })
    }
    if (cells.length !== width)
      refuse(
        field,
        `Row ${row} of the ${field} has ${cells.length} cells, but must have ${width}.`,
        {
          fault: { kind: 'length', row, has: cells.length, needs: width },
        },
      )
  })
}
