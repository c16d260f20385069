import { redo, seek, undo } from '@lines/core'
import { expect, test } from 'vitest'
import { randomGame } from 'lines-testing/games'

test('a history that was edited to hold an illegal move gives an error that names it', () => {
  const game = randomGame({ seed: 'a' }, 3)
  const edited = { ...game, moves: game.moves.with(1, { from: 999, to: 0 }) }
  const error = new RangeError('Move 2 cannot be played. The move is off the board.')
  expect(() => undo(edited)).toThrow(error)
  expect(() => seek(edited, 2)).toThrow(error)
  expect(() => redo(seek(edited, 1))).toThrow(error)
})
