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

/** Refuses rows that do not fit a size, or that hold a character which is not `allowed`. */
export function checkRows(
  field: 'map' | 'board',
  rows: readonly string[],
  { width, height }: { readonly width: number; readonly height: number },
  allowed: string,
  described = allowed,
): void {
  if (rows.length !== height)
    refuse(field, `The ${field} has ${rows.length} rows, but must have ${height}.`)
  rows.forEach((row, i) => {
    const name = `Row ${i + 1} of the ${field}`
    for (const character of row)
      if (!allowed.includes(character))
        refuse(field, `${name} holds ${quote(character)}, but must hold only ${described}`)
    if (row.length !== width)
      refuse(field, `${name} has ${row.length} cells, but must have ${width}.`)
  })
}
