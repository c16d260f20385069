import { colors, presets, type Color, type PublicGame, type RulesInput } from '@lines/core'

/** Any balls on a board. A position is one. */
export interface LinesLayout {
  /** Only its size matters. */
  readonly rules: RulesInput
  /** Each cell's ball, row by row, or the rows as text such as `rr./..g`. */
  readonly board: readonly (Color | null)[] | string
}

/**
 * A layout as a game in which nothing has happened.
 * @throws RangeError if the board does not have the size of the rules.
 */
export function gameOfLayout(layout: LinesLayout): PublicGame {
  const given = typeof layout.rules === 'string' ? { preset: layout.rules } : layout.rules
  const preset = presets[given.preset ?? 'standard']
  const { width = preset.width, height = preset.height } = given as Partial<typeof preset>
  const board = typeof layout.board === 'string' ? readBalls(layout.board) : layout.board
  if (board.length !== width * height)
    throw new RangeError(`The layout has ${board.length} cells, but must have ${width}×${height}.`)
  const counts = { score: 0, turn: 0, level: 1, movesLeft: null, over: false }
  const position = { rules: { ...preset, width, height }, board, next: [], ...counts }
  return { position, events: [], selected: null, refusal: null }
}

/** What is neither a colour's initial nor a dot is no cell, so a slip shows in the count. */
function readBalls(text: string): (Color | null)[] {
  return [...text.toLowerCase()].flatMap((initial) =>
    initial === '.' ? null : colors.filter((color) => color[0] === initial),
  )
}
