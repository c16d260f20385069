import { readFileSync } from 'node:fs'
import { createGame, legalMoves, PASS } from '@lines/core'
import { createLinesStore, readLinesSave } from '@lines/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createDisk } from './disk.js'

const rules = { seconds: 60, passing: true }
let disk
const stops = []

beforeEach(() => {
  vi.useFakeTimers()
  disk = createDisk()
})
afterEach(() => stops.splice(0).forEach((stop) => stop()))

function open(options = {}) {
  const storage = disk.tab()
  const store = createLinesStore({ rules, seed: 'clock', storageKey: 'k', storage, ...options })
  const close = store.connect()
  stops.push(close)
  const now = () => store.getState()
  return { ...now(), store, close, now, pass: () => now().makeMove(PASS) }
}
const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000)
const saved = () => readLinesSave('k', disk.tab()).games[0]
const tellTabs = () => window.dispatchEvent(new Event('storage'))
function setVisibility(state) {
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue(state)
  document.dispatchEvent(new Event('visibilitychange'))
}

test('it counts from the first move, rounds up, and ends the game once', () => {
  const [onTurn, onGameOver] = [vi.fn(), vi.fn()]
  const tab = open({ onTurn, onGameOver })
  wait(100)
  expect(tab.now().secondsLeft).toBe(60)
  tab.pass()
  wait(59.5)
  expect(tab.now().secondsLeft).toBe(1)
  wait(0.5)
  expect(tab.now()).toMatchObject({ secondsLeft: 0, game: { position: { outcome: 'time' } } })
  expect(vi.getTimerCount()).toBe(0)
  tab.expire()
  tab.undo()
  expect([onTurn.mock.calls.length, onGameOver.mock.calls.length]).toEqual([1, 1])
  expect(saved()).toMatchObject({ secondsUsed: 60, game: { position: { outcome: 'time' } } })
})

test('a game with no clock has no timer and saves no time, but can expire', () => {
  const tab = open({ rules: { passing: true } })
  tab.pass()
  expect([tab.now().secondsLeft, vi.getTimerCount(), saved().secondsUsed]).toEqual([null, 0, 0])
  expect(disk.texts.get('k')).not.toContain('secondsUsed')
  tab.expire()
  expect(saved().game.position.outcome).toBe('time')
})

test('it pauses while hidden or disconnected, and ignores the date', () => {
  const tab = open()
  tab.pass()
  wait(5)
  vi.setSystemTime(0)
  setVisibility('hidden')
  expect([saved().secondsUsed, vi.getTimerCount()]).toEqual([5, 0])
  wait(100)
  setVisibility('visible')
  wait(5)
  tab.close()
  tab.close()
  expect([tab.now().secondsLeft, vi.getTimerCount()]).toEqual([50, 0])
  wait(100)
  disk.written.length = 0
  tab.store.connect()()
  expect([tab.now().secondsLeft, disk.written]).toEqual([50, []])
})

test('reloading again and again wins no time, and nor does undo', () => {
  const first = open()
  first.pass()
  first.undo()
  wait(0.5)
  first.close()
  for (let i = 0; i < 19; i++) {
    const tab = open()
    wait(0.5)
    window.dispatchEvent(new Event('pagehide'))
    expect(saved().secondsUsed).toBe(1 + i / 2)
    tab.close()
  }
  expect(open().now().secondsLeft).toBe(50)
})

test('a move after time is up is refused, although the timer is late', () => {
  const tab = open()
  tab.pass()
  wait(59)
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 1001)
  tab.pass()
  expect(tab.now().game.position).toMatchObject({ turn: 1, outcome: 'time' })
})

test('two tabs count the same seconds once, and saving time drops no selection', () => {
  const [a, b] = [open(), open()]
  a.pass()
  tellTabs()
  const { from } = [...legalMoves(b.now().game.position)][0]
  b.pick(from)
  wait(10)
  a.close()
  tellTabs()
  expect(b.now()).toMatchObject({ secondsLeft: 50, game: { selected: from } })
  wait(10)
  b.pass()
  stops.push(a.store.connect())
  expect(a.now()).toMatchObject({ secondsLeft: 40, game: { position: { turn: 2 } } })
})

test('a board that joins late has the same time, and the game ends once', () => {
  const shared = { storage: disk.tab(), onGameOver: vi.fn() }
  const a = open(shared)
  a.pass()
  wait(20)
  const b = open(shared)
  expect(b.now().secondsLeft).toBe(40)
  wait(40)
  expect([a, b].map((tab) => tab.now().game.position.outcome)).toEqual(['time', 'time'])
  expect(shared.onGameOver).toHaveBeenCalledOnce()
})

test('a restart that a tab slept through gives it the new time', () => {
  const a = open()
  a.pass()
  wait(30)
  a.close()
  const b = open()
  b.newGame()
  b.pass()
  wait(2)
  b.close()
  stops.push(a.store.connect())
  expect(a.now().secondsLeft).toBe(58)
})

test('a game that is left for another keeps its time', () => {
  const tab = open()
  tab.pass()
  wait(7)
  tab.newGame({ rules: 'classic' })
  expect(readLinesSave('k', disk.tab()).games.map((each) => each.secondsUsed)).toEqual([0, 7])
})

test('looking back at an expired game neither runs the clock nor changes the save', () => {
  const tab = open()
  tab.pass()
  tab.pass()
  wait(60)
  tab.seek(0)
  tab.pass()
  wait(5)
  expect(tab.now().game.position).toMatchObject({ turn: 0, over: false })
  expect(saved().game.position).toMatchObject({ turn: 2, outcome: 'time' })
})

test('replaying a finished game does not run the clock, but undoing its end does', () => {
  const tab = open({ rules: { ...rules, turnLimit: 2 } })
  tab.pass()
  tab.pass()
  tab.undo()
  wait(5)
  tab.pass()
  tab.seek(0)
  wait(100)
  tab.redo()
  wait(100)
  tab.redo()
  expect(tab.now()).toMatchObject({ secondsLeft: 55, game: { position: { outcome: 'turns' } } })
})

test('load takes the time used, and refuses what is no time', () => {
  const tab = open()
  const game = createGame({ rules, seed: 'clock' })
  tab.load(game, { secondsUsed: 12.5 })
  for (const secondsUsed of [-1, NaN, '3'])
    expect(() => tab.load(game, { secondsUsed })).toThrow('secondsUsed')
  expect([tab.now().secondsLeft, saved().secondsUsed]).toEqual([48, 12.5])
})

test('the sample of a timed save opens', () => {
  disk.texts.set('k', readFileSync('packages/react/test/samples/timed-1.json', 'utf8'))
  expect(open().now()).toMatchObject({ secondsLeft: 48, game: { position: { turn: 2 } } })
})
