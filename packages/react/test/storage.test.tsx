import { createGame, makeMove } from '@lines/core'
import { createLinesStore, LinesBoard } from '@lines/react'
import { render } from '@testing-library/react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { endless, randomGame } from 'lines-testing/games'
import { click, puzzle, shown, stat } from './board.js'
import sample from './samples/save-1.json?raw'

const options = { rules: endless, seed: 1, storageKey: 'k' }
const long = randomGame({ rules: endless, seed: 1 }, 60)

function open(more = {}) {
  const errors = []
  const store = createLinesStore({
    ...options,
    onError: (error) => errors.push(error.code),
    ...more,
  })
  const close = store.connect()
  onTestFinished(close)
  const play = (from, to) => long.moves.slice(from, to).forEach(store.getState().makeMove)
  return {
    errors,
    close,
    play,
    state: store.getState,
    turn: () => store.getState().game.position.turn,
  }
}
// Stores that share a storage object hear of each other at once, so a stale tab needs its own.
const inAnotherTab = () => ({
  storage: {
    getItem: (key) => localStorage.getItem(key),
    setItem: (key, text) => localStorage.setItem(key, text),
    removeItem: (key) => localStorage.removeItem(key),
  },
})
const fail = (method, name) =>
  vi.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('No.', name)
  })

test('without a key, storage is never touched', () => {
  const touch = vi.spyOn(window, 'localStorage', 'get')
  render(<LinesBoard {...puzzle} />)
  click('c2 c1')
  expect(stat('score')).toBe('5')
  expect(touch).not.toHaveBeenCalled()
})

test('a game and its best come back, and two keys stay apart', () => {
  open().play()
  expect(open().state()).toMatchObject({
    best: long.position.score,
    game: { position: long.position },
  })
  expect(open({ storageKey: 'other' }).state()).toMatchObject({ best: 0, game: { moves: [] } })
})

test('a save in format 1 opens whole', () => {
  localStorage.setItem('k', sample)
  const { state, errors } = open({ rules: undefined, seed: undefined })
  expect(state().game).toMatchObject({ start: { seed: '1' }, undos: 1, position: { turn: 59 } })
  expect([state().best, errors]).toEqual([long.position.score, []])
})

test("today's seed beats yesterday's save, and keeps its best", () => {
  open().play()
  expect(open({ seed: 2 }).state()).toMatchObject({
    best: long.position.score,
    game: createGame({ rules: endless, seed: 2 }),
  })
})

test('a loaded game still does not raise the best after a reload', () => {
  const first = open()
  first.state().load(createGame({ rules: endless, seed: 1 }))
  const second = open()
  second.play()
  expect([second.turn(), second.state().best]).toEqual([60, 0])
})

test('another key on a mounted board opens that key, and leaves the first alone', () => {
  const { rerender } = render(<LinesBoard {...puzzle} storageKey="a" />)
  click('c2 c1')
  rerender(<LinesBoard {...puzzle} storageKey="b" />)
  expect(stat('score')).toBe('0')
  rerender(<LinesBoard {...puzzle} storageKey="a" />)
  expect(shown()).toEqual(makeMove(createGame(puzzle), { from: 7, to: 2 }).position.board)
})

describe('when storage fails, play goes on and the host is told once', () => {
  test('full, and the game is saved again when there is room', () => {
    const tab = open()
    tab.play(0, 5)
    const full = fail('setItem', 'QuotaExceededError')
    tab.play(5, 10)
    expect([tab.turn(), tab.errors]).toEqual([10, ['storage-full']])
    full.mockRestore()
    expect(open().turn()).toBe(5)
    tab.play(10, 11)
    expect(open().turn()).toBe(11)
  })

  test('denied', () => {
    fail('getItem', 'SecurityError')
    fail('setItem', 'SecurityError')
    const tab = open()
    tab.play()
    expect([tab.turn(), tab.errors]).toEqual([60, ['storage-denied']])
  })

  const cut = (text) => text.replace(/.","turn"/, '","turn"')
  test.each([
    [() => '{"version":2,"do', 'save-damaged'],
    [() => 'null', 'save-damaged'],
    [() => '[]', 'save-damaged'],
    [() => '{"version":2,"document":5}', 'save-damaged'],
    [cut, 'save-damaged'],
    [() => '{"version":3}', 'save-newer'],
  ])('unreadable game %# is kept, and so are the best and the next game', (damage, code) => {
    open().play()
    const key = Object.keys(localStorage).find((key) => key.startsWith('k#game'))
    const text = (localStorage[key] = damage(localStorage[key]))
    const tab = open()
    expect([tab.errors, tab.state().best]).toEqual([[code], long.position.score])
    tab.play(0, 3)
    expect([localStorage[key], open().turn(), tab.errors]).toEqual([text, 3, [code]])
  })

  test.each(['k', 'k#head'])('an unreadable %s costs no game', (key) => {
    open().play()
    localStorage[key] = '{'
    expect([open().turn(), localStorage[key]]).toEqual([60, '{'])
  })
})

describe('two tabs with one key', () => {
  test('the idle one follows, until it disconnects', () => {
    const [busy, idle] = [open(), open()]
    busy.play(0, 5)
    window.dispatchEvent(new StorageEvent('storage'))
    idle.close()
    busy.play(5, 6)
    window.dispatchEvent(new StorageEvent('storage'))
    expect(idle.turn()).toBe(5)
  })

  test('a stale one overwrites neither newer moves nor a higher best', () => {
    const [busy, stale, restarting] = [open(), open(inAnotherTab()), open(inAnotherTab())]
    busy.play()
    stale.play(0, 1)
    expect([stale.turn(), open().turn()]).toEqual([60, 60])
    restarting.state().newGame()
    expect(open().state().best).toBe(long.position.score)
  })
})
