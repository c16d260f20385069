// A message may hold anything, and the search trusts what it is given.
import { colors, decodeGame, encodeGame, seek, tools } from '@lines/core'
import type { Color, Game, NextBall } from '@lines/core'
import { resolveRules } from '@lines/core/kernel'
import type { View } from '../board/state.js'

const isColor = (value: unknown): boolean => colors.includes(value as Color)
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0

function expect(field: string, be: string, holds: boolean): void {
  if (!holds) throw new RangeError(`A position's ${field} must be ${be}.`)
}

/**
 * A view that is safe to search.
 * @throws RangeError, naming the field, if the value is no view.
 */
export function checkedView(view: View): View {
  expect('rules', 'an object', typeof view?.rules === 'object' && view.rules !== null)
  const { board, next } = view
  const rules = resolveRules(view.rules)

  const cells = rules.width * rules.height
  const isBoard = Array.isArray(board) && board.length === cells
  expect('board', `${cells} colours or nulls`, isBoard && board.every((at) => !at || isColor(at)))
  const isBall = (ball?: NextBall): boolean =>
    isColor(ball?.color) && isCount(ball!.cell ?? 0) && (ball!.cell ?? 0) < cells
  const isPreview = Array.isArray(next) && next.length <= rules.spawn
  expect('next', `at most ${rules.spawn} balls`, isPreview && next.every(isBall))
  for (const field of ['level', 'movesLeft', 'turn', 'score'] as const)
    expect(field, 'a whole number from 0', isCount(view[field] ?? 0))
  const isCell = (cell: number): boolean => isCount(cell) && cell < cells
  for (const field of ['stones', 'marks', 'wilds'] as const) {
    const list = view[field] ?? []
    expect(
      field,
      'a list of cells',
      Array.isArray(list) && list.length <= cells && list.every(isCell),
    )
  }
  expect(
    'tools',
    'a count of each',
    tools.every((tool) => !view.tools || isCount(view.tools[tool])),
  )
  expect('secondsLeft', 'a number', typeof (view.secondsLeft ?? 0) === 'number')
  return { ...view, rules }
}

/**
 * A game as its own moves give it.
 * @throws RangeError if the value is no game.
 */
export function checkedGame(game: Game): Game {
  let cause: unknown
  try {
    const read = decodeGame(encodeGame(seek(game, Infinity)), { maxMoves: Infinity })
    if (read.ok) return seek(read.game, game.position.turn)
    cause = read
  } catch (error) {
    cause = error
  }
  throw new RangeError('A review needs a whole game, with its seed and its moves.', { cause })
}
