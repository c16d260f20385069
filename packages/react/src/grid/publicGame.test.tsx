import { createGame, makeMove, pickPublic, publicView } from '@lines/core'
import { LinesGrid, LinesHud } from '@lines/react'
import { fireEvent, render, screen } from '@testing-library/react'
import { useState } from 'react'
import { expect, test, vi } from 'vitest'
import { cell, click, puzzle } from '../../test/board.js'

test('a client with no seed selects, previews, refuses, plays back and speaks', () => {
  let kept = createGame(puzzle)
  const view = () => JSON.parse(JSON.stringify(publicView(kept)))
  const onPlayback = vi.fn()
  function Client() {
    const [game, setGame] = useState(view)
    function onPick(at) {
      const picked = pickPublic(game, at)
      if (picked.move) kept = makeMove(kept, picked.move)
      setGame(picked.move ? view() : picked.game)
    }
    return (
      <>
        <LinesHud position={game.position} />
        <LinesGrid game={game} onPick={onPick} onPlayback={onPlayback} />
      </>
    )
  }
  render(<Client />)
  click('e3 a3')
  expect(screen.getByRole('status')).toHaveTextContent(/e3 to a3/)
  click('c2')
  expect(cell('c2')).toHaveAttribute('aria-selected', 'true')
  fireEvent.pointerMove(cell('c1'))
  expect(cell('c1').dataset.mark).toBe('target')
  click('c1')
  expect(screen.getByRole('status')).toHaveTextContent(/^Moved red .* Score 5$/)
  expect(onPlayback).toHaveBeenCalledWith(kept.events[0])
  expect(document.querySelector('[data-stat=score] dd')).toHaveTextContent('5')
})
