import { readLinesSave } from '@lines/react'
import { createProfile } from '@lines/react/profile'
import { describe, expect, test, vi } from 'vitest'
import { countCalls, openBoard, openProfile } from './browser.js'
import { createServer } from './devices.js'

const options = {
  rules: { map: 'x...x/.s.m./.....', colorCount: 8, wildEvery: 2, hammers: 2, bombs: 1 },
  seed: 'end',
  board: '..yb./g.*gb/brgbo',
}
const hammer = (cell) => ({ from: cell, to: cell, tool: 'hammer' })

/** Uses a bomb and takes that back, uses a hammer on the stone, and fills the board. */
function playOn(board) {
  board.makeMove({ from: 12, to: 12, tool: 'bomb' })
  board.undo()
  board.makeMove(hammer(6))
  board.play(1)
  return board
}

describe.each([
  ['is under way, with a tool to redo', (board) => (board.makeMove(hammer(7)), board.undo())],
  ['was given up', (board) => board.expire()],
])('a game with pieces that %s', (name, finish) => {
  function play(place) {
    const board = playOn(openBoard({ ...options, ...place }))
    finish(board)
    const { position, moves, undos, expired } = board.state().game
    expect(position.outcome).toBe(name === 'was given up' ? 'full' : undefined)
    return { position, moves, undos, ...(expired && { expired }) }
  }
  const resumed = (place) => openBoard({ ...options, ...place }).state().game

  test('outlives a reload, and a crash that takes local storage', async () => {
    const game = play({ storageKey: 'k' })
    expect(readLinesSave('k').games[0].game).toMatchObject(game)
    await countCalls()(() => {})
    localStorage.clear()
    const next = openBoard({ ...options, storageKey: 'k' })
    await vi.waitFor(() => expect(next.state().game).toMatchObject(game))
  })

  test('reaches another device by a sync or a backup', async () => {
    const remote = createServer()
    const first = await openProfile({ remote })
    const game = play({ profile: first.profile })
    await first.sync()
    const synced = await openProfile({ key: 'other', remote })
    expect(resumed({ profile: synced.profile })).toMatchObject(game)

    const restored = createProfile()
    await restored.import(await first.export())
    expect(resumed({ profile: restored })).toMatchObject(game)
  })
})
