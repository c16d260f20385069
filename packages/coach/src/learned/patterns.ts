/** The line length that the weights were trained for. */
export const LINE = 5

/** A window's code is its colours as a number in base 9, and these are the values of its places. */
export const PLACES = Int32Array.of(1, 9, 81, 729, 6561)

/** The ways to fill a window, if it does not matter which colour is which. */
export const PATTERNS = 203

/** The ways to fill a 3×3 patch, if colours do not matter, nor turning or mirroring it. */
export const SHAPES = 102

/** What can be looked up about windows and patches. */
export interface Patterns {
  /** By code. Red, red, empty, blue, red is the same pattern as green, green, empty, red, green. */
  readonly patternOf: Uint8Array
  /** By code: `color + 16 * own + 128 * others` if one colour has a fair start there, and else 0. */
  readonly leadOf: Uint16Array
  /** By pattern: its first code. */
  readonly examples: readonly number[]
  /** By the nine bits of a patch. */
  readonly shapeOf: Uint8Array
}

let built: Patterns | undefined

/** The look-up tables, built on first use so that importing the coach costs nothing. */
export function patterns(): Patterns {
  return (built ??= { ...windowTables(), shapeOf: patchShapes() })
}

/** The colours that a code stands for. */
export function colorsOf(code: number): number[] {
  return [0, 1, 2, 3, 4].map((place) => Math.floor(code / PLACES[place]!) % 9)
}

function windowTables(): Omit<Patterns, 'shapeOf'> {
  const patternOf = new Uint8Array(9 ** LINE)
  const leadOf = new Uint16Array(9 ** LINE)
  const examples: number[] = []
  const patternOfSpelling = new Int16Array(6 ** LINE).fill(-1)
  const letters = new Uint8Array(9)
  const counts = new Uint8Array(9)

  /** Tries every colour in one place. Colours are lettered as they are met, so codes of one pattern are spelled alike. */
  function fill(place: number, code: number, spelling: number, met: number, leader: number): void {
    if (place < 0) return note(code, spelling, leader)
    for (let color = 0; color < 9; color++) {
      const isNew = !counts[color]!++ && color > 0
      if (isNew) letters[color] = met + 1
      const leads = color > 0 && (!leader || counts[color]! > counts[leader]!)
      fill(
        place - 1,
        code * 9 + color,
        spelling * 6 + letters[color]!,
        isNew ? met + 1 : met,
        leads ? color : leader,
      )
      counts[color]!--
    }
  }
  function note(code: number, spelling: number, leader: number): void {
    if (patternOfSpelling[spelling]! < 0) patternOfSpelling[spelling] = examples.push(code) - 1
    patternOf[code] = patternOfSpelling[spelling]!
    const own = leader && counts[leader]!
    const others = LINE - counts[0]! - own
    if (own >= 2 && others < own) leadOf[code] = leader + 16 * own + 128 * others
  }
  fill(LINE - 1, 0, 0, 0, 0)
  return { patternOf, leadOf, examples }
}

function patchShapes(): Uint8Array {
  const rearrange = (bits: number, order: number[]): number =>
    order.reduce((sum, bit, i) => sum | (((bits >> bit) & 1) << i), 0)
  const shapeOf = new Uint8Array(512).fill(255)
  for (let bits = 0, shape = 0; bits < 512; bits++) {
    if (shapeOf[bits] !== 255) continue
    for (
      let turns = 0, turned = bits;
      turns < 4;
      turns++, turned = rearrange(turned, [6, 3, 0, 7, 4, 1, 8, 5, 2])
    )
      shapeOf[turned] = shapeOf[rearrange(turned, [2, 1, 0, 5, 4, 3, 8, 7, 6])] = shape
    shape++
  }
  return shapeOf
}
