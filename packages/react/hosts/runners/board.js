// A host's own tests, for Jest and Vitest alike. The name keeps them from this repository's runners.
/* global document, expect, test */
import { bestMove } from '@lines/coach'
import { createGame, makeMove } from '@lines/core'
import { LinesGame } from '@lines/game'
import { LinesBoard } from '@lines/react'
import { createCoach, useHint, useReview } from '@lines/react/coach'
import { createProfile } from '@lines/react/profile'
import { createSounds } from '@lines/react/sound'
import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react'
import { createElement } from 'react'
// The test that runs this writes it, from the packages' own lists.
import './every-entry.js'

const game = createGame({ seed: 'host' })

test('the board plays a move', () => {
  const rules = { width: 4, height: 3, lineLength: 3 }
  render(createElement(LinesBoard, { rules, board: 'rr../..../g.r.' }))
  fireEvent.click(screen.getByLabelText('c3, red'))
  fireEvent.click(screen.getByLabelText('c1, empty'))
  expect(screen.getByRole('status').textContent).toMatch(/Score 5$/)
})

test('the coach hints and reviews with no Worker', async () => {
  expect(typeof Worker).toBe('undefined')
  const coach = createCoach()
  const move = bestMove(game.position)
  const played = makeMove(game, move)
  const { result } = renderHook(() => ({
    hint: useHint(coach, game),
    review: useReview(coach, played),
  }))
  act(() => result.current.hint.ask())
  await waitFor(() => expect(result.current.hint.move).toEqual(move))
  await waitFor(() => expect(result.current.review.moves).toMatchObject([{ verdict: 'best' }]))
}, 60_000)

test('the whole game draws its first screen', async () => {
  render(createElement(LinesGame, { profile: createProfile() }))
  expect(await screen.findAllByRole('gridcell', {}, { timeout: 30_000 })).toHaveLength(64)
}, 60_000)

test('the element draws', async () => {
  const element = document.body.appendChild(document.createElement('lines-board'))
  await waitFor(() =>
    expect(element.shadowRoot.querySelectorAll('[role=gridcell]')).toHaveLength(64),
  )
  element.remove()
})

test('the sounds say that there is no audio', () => {
  const codes = []
  createSounds({ onError: ({ code }) => codes.push(code) }).fanfare()
  expect(codes).toEqual(['audio-unavailable'])
})
