import { createGame, formatGame, makeMove } from '@lines/core'
import { expect, test } from 'vitest'
import { rewriteOf } from './rewrite.js'

test('a tool’s turn is part of the record, and the notes round it are kept', () => {
  const start = createGame({ rules: { map: 'ss.../...../.....', hammers: 1, bombs: 1 }, seed: 1 })
  const game = makeMove(start, { from: 0, to: 0, tool: 'hammer' })
  const next = makeMove(game, { from: 1, to: 1, tool: 'bomb' })
  for (const held of [game, next])
    expect(rewriteOf(`Mine\n${formatGame(held)}So far so good.\n`, held)({ game: start })).toBe(
      `Mine\n${formatGame(start)}So far so good.\n`,
    )
})
