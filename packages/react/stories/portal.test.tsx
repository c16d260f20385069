import { createGame, expire, formatCell, impasseOf, legalMoves, makeMove, play } from '@lines/core'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { readDoc } from 'lines-testing/docs'
import { click, shown } from '../test/board.js'
import { Portal } from './recipes/Portal.js'

test('the portal recipe is short, goes on after a loss, and has its score verified', async () => {
  const source = readDoc('packages/react/stories/recipes/Portal.tsx')
  expect(source.trim().split('\n').length).toBeLessThan(30)

  vi.useFakeTimers()
  render(<Portal />)
  const map = /'([x./]+)'/.exec(source)[1]
  let game = createGame({
    seed: 'level-1',
    rules: { map, lineLength: 4, colorCount: 5, hammers: 2 },
  })
  function fillBoard() {
    while (!impasseOf(game.position)) {
      const { position } = game
      const scoreOf = (move) => play(position, move).position.score
      const moves = legalMoves(position)
      const move = (!position.score && moves.find(scoreOf)) || moves[0]
      click([move.from, move.to].map((cell) => formatCell(position.rules, cell)).join(' '))
      game = makeMove(game, move)
    }
  }
  fillBoard()
  fireEvent.click(document.querySelector('.lines-impasse [data-tool=hammer]'))
  expect(screen.getByText('Give up')).toBeInTheDocument()
  await act(() => vi.advanceTimersByTimeAsync(1500))
  click('c3 c3')
  game = makeMove(game, { from: 14, to: 14, tool: 'hammer' })
  expect(shown()).toEqual(game.position.board)

  fillBoard()
  fireEvent.click(screen.getByText('Give up'))
  const { score } = expire(game).position
  expect(score).toBeGreaterThan(0)
  expect(screen.getByText(`Verified: ${score} points.`)).toBeInTheDocument()
})
