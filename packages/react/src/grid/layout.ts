import { colors, presets } from '@lines/core'
import type { Cell, Color, Layout, PublicGame, Rules, RulesInput } from '@lines/core'
import { readRows } from '@lines/core/kernel'

/** Any balls and pieces on a board. A position is one. */
export interface LinesLayout {
  /** Only its size and its `map` matter. */
  readonly rules: RulesInput
  /** Each cell's ball, row by row, or the rows as text such as `rr./.*g`. */
  readonly board: readonly (Color | null)[] | string
  /** The cells of the stones. By default, those of the map. */
  readonly stones?: readonly Cell[] | undefined
  /** The cells of the marks. By default, those of the map. */
  readonly marks?: readonly Cell[] | undefined
  /** The cells of the balls that are wild. By default, each `*` of the text. */
  readonly wilds?: readonly Cell[] | undefined
}

/**
 * A layout as a game in which nothing has happened.
 * @throws RangeError if the board or the map does not have the size of the rules.
 */
export function gameOfLayout(layout: LinesLayout): PublicGame {
  const given = typeof layout.rules === 'string' ? { preset: layout.rules } : layout.rules
  const preset = presets[given.preset ?? 'standard']
  const rows = readRows('map', given.map ?? '')
  const size = rows[0] ? { width: rows[0].length, height: rows.length } : preset
  const { width = size.width, height = size.height } = given as Partial<Rules>
  if (rows[0] && (rows.length !== height || rows.some((row) => row.length !== width)))
    throw new RangeError(`The layout's map must have ${width}×${height} cells.`)
  const { board, wilds } =
    typeof layout.board === 'string' ? readBalls(layout.board) : (layout as Layout)
  if (board.length !== width * height)
    throw new RangeError(`The layout has ${board.length} cells, but must have ${width}×${height}.`)

  const position = {
    rules: { ...preset, width, height, ...(rows[0] && { map: rows.join('/') }) },
    board,
    stones: layout.stones ?? placesOf('s', rows.join('')),
    marks: layout.marks ?? placesOf('m', rows.join('')),
    wilds: layout.wilds ?? wilds,
    ...{ next: [], score: 0, turn: 0, level: 1, movesLeft: null, over: false },
  }
  return { position, events: [], selected: null, refusal: null }
}

/** What is not a colour's initial, a star or a dot is no cell, so a slip shows in the count. */
function readBalls(text: string): Pick<Layout, 'board' | 'wilds'> {
  const colorOf = (initial: string): Color | undefined =>
    initial === '*' ? colors[0] : colors.find((color) => color[0] === initial)
  const cells = [...text.toLowerCase()].filter((initial) => initial === '.' || colorOf(initial))
  return {
    board: cells.map((initial) => colorOf(initial) ?? null),
    wilds: placesOf('*', cells.join('')),
  }
}

function placesOf(character: string, cells: string): Cell[] {
  return [...cells].flatMap((each, cell) => (each === character ? cell : []))
}
