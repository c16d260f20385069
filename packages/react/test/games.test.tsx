import { readFileSync } from 'node:fs'
import * as core from '@lines/core'
import { createGame, encodeGame, legalMoves } from '@lines/core'
import { createLinesStore, LinesBoard, readLinesSave, useLinesStore } from '@lines/react'
import { render, renderHook } from '@testing-library/react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { endless, randomGame } from '../../core/test/games.js'
import { click, lastMove, puzzle, stat } from './board.js'
import { createDisk } from './disk.js'

vi.mock('@lines/core', async (original) => {
  const real = await original()
  return { ...real, decodeGame: vi.fn(real.decodeGame) }
})

const sample = (name) => readFileSync(`packages/react/test/samples/${name}.json`, 'utf8')

function open(storage, options = {}) {
  const store = createLinesStore({ rules: endless, storageKey: 'k', storage, ...options })
  onTestFinished(store.connect())
  const state = store.getState
  const tab = {
    ...state(),
    state,
    turn: () => state().game.position.turn,
    play(turns = 1) {
      while (turns--) state().makeMove(legalMoves(state().game.position)[0])
      return tab
    },
  }
  return tab
}
const listed = (disk) =>
  readLinesSave('k', disk.tab()).games.map(({ game }) => `${game.start.seed}:${game.position.turn}`)

describe('a key keeps several games', () => {
  test("yesterday's tab and today's both resume", () => {
    const disk = createDisk()
    const old = open(disk.tab(), { seed: 'mon' })
    open(disk.tab(), { seed: 'tue' }).play(3)
    old.play()
    expect(listed(disk)).toEqual(['mon:1', 'tue:3'])
    expect(open(disk.tab(), { seed: 'tue' }).turn()).toBe(3)
  })

  test.each([false, true])(
    'another seed and back gives the finished game; denied: %s',
    (denied) => {
      const storage = Object.assign(createDisk(), { denied }).tab()
      const board = (seed) => <LinesBoard {...lastMove} {...{ seed, storage }} storageKey="k" />
      const { rerender } = render(board('end'))
      click('b1 a1')
      rerender(board('other'))
      expect(document.querySelector('.lines-over')).toBeNull()
      rerender(board('end'))
      expect(document.querySelector('.lines-over')).not.toBeNull()
    },
  )

  test('the standard rules, named late, resume their own game', () => {
    for (const rules of ['standard', 'classic']) open(undefined, { rules, seed: rules }).play()
    const hook = renderHook((props) => useLinesStore({ storageKey: 'k', ...props }))
    hook.rerender({ rules: 'standard' })
    expect(hook.result.current.getState().game.start.seed).toBe('standard')
  })

  test('two boards on a page follow each other', () => {
    const [a, b] = [0, 1].map(() => render(<LinesBoard {...puzzle} storageKey="k" />).container)
    click('c2 c1', a)
    expect(stat('score', b)).toBe('5')
  })

  test('newGame and load with other options keep the earlier game', () => {
    const disk = createDisk()
    const tab = open(disk.tab(), { seed: 'a' }).play(2)
    tab.newGame({ rules: 'classic' })
    tab.play().load(randomGame({ seed: 'b' }, 4))
    expect(listed(disk)).toEqual(['b:4', 'a:1', 'a:2'])
  })

  test("a stale restart replaces its own game, and not another tab's", () => {
    const disk = createDisk()
    const stale = open(disk.tab()).play()
    const busy = open(disk.tab())
    busy.newGame({ seed: 'newer' })
    busy.play(2)
    stale.newGame()
    const { game } = stale.state()
    expect(listed(disk)).toEqual([`${game.start.seed}:0`, 'newer:2'])
    expect(open(disk.tab()).state().game.start).toEqual(game.start)
  })

  test('the 20 latest stay, however many untouched ones follow', () => {
    const disk = createDisk()
    const tab = open(disk.tab())
    for (let seed = 0; seed < 70; seed++) {
      tab.newGame({ seed })
      if (seed < 25) tab.play()
    }
    expect(listed(disk)).toEqual(Array.from({ length: 20 }, (_, i) => `${24 - i}:1`))
    expect(disk.texts.size).toBe(42)
  })

  test('a tab of release 0.1.0 cannot destroy a game by writing over the key', () => {
    const disk = createDisk()
    open(disk.tab(), { seed: 'ours' }).play(3)
    disk.texts.set('k', sample('save-1'))
    open(disk.tab(), { seed: 'ours' }).play()
    expect(listed(disk)).toEqual(['ours:4', '1:59'])
  })

  test('on a full disk, no game makes way for another', () => {
    const disk = createDisk({ k: sample('save-1') })
    disk.quota = disk.used()
    const onError = vi.fn()
    open(disk.tab(), { seed: 'new', onError }).play(2)
    expect([listed(disk), onError.mock.calls.length]).toEqual([['1:59'], 1])
  })

  test('removing the key drops its game', () => {
    const disk = createDisk()
    open(disk.tab(), { seed: 'a' }).play(3)
    disk.texts.delete('k')
    expect(open(disk.tab(), { seed: 'a' }).turn()).toBe(0)
  })

  test('a move writes one game and decodes none, in the idle tab too', () => {
    const disk = createDisk()
    open(disk.tab(), { seed: 'other' }).play()
    const [busy, idle] = [0, 1].map(() => open(disk.tab(), { seed: 'a' }))
    busy.play(30)
    window.dispatchEvent(new StorageEvent('storage'))
    disk.written.length = 0
    vi.mocked(core.decodeGame).mockClear()
    busy.play(3).undo()
    expect(core.decodeGame).not.toHaveBeenCalled()
    window.dispatchEvent(new StorageEvent('storage'))
    expect(new Set(disk.written)).toEqual(new Set(['k#best', 'k', 'k#game2']))
    for (const [, limit] of vi.mocked(core.decodeGame).mock.calls) expect(limit.maxMoves).toBe(0)
    expect(idle.state().game).toEqual(core.decodeGame(encodeGame(busy.state().game)).game)
  })
})

describe('readLinesSave', () => {
  test('reads format 1 whole, behind a damaged value too, and writes nothing', () => {
    const disk = createDisk({
      k: '{',
      'k#2': sample('save-1'),
      'k#best': sample('save-1').replace(':72', ':90'),
      'k#game1': sample('game-1'),
    })
    expect(listed(disk)).toEqual(['1:59', 'mon:2'])
    expect(readLinesSave('k', disk.tab()).bests).toEqual([
      { rules: createGame({ rules: endless }).start.rules, score: 90 },
    ])
    expect(disk.written).toEqual([])
  })

  test('finds nothing in denied storage', () => {
    const disk = Object.assign(createDisk(), { denied: true })
    expect(readLinesSave('k', disk.tab())).toEqual({ games: [], bests: [] })
  })
})

describe("a host's mistakes", () => {
  const game = randomGame({ seed: 1 }, 3)
  test.each([
    undefined,
    encodeGame(game),
    game.position,
    { ok: true, game },
    { ...game, moves: [...game.moves].reverse().fill({ from: 0, to: 0 }) },
    { ...game, position: { ...game.position, board: [...game.position.board].reverse() } },
  ])('bad load %# changes nothing', (bad) => {
    const disk = createDisk()
    const tab = open(disk.tab(), { seed: 1 })
    const before = [tab.state(), new Map(disk.texts)]
    expect(() => tab.load(bad)).toThrow(/^load takes a whole/)
    expect([tab.state(), disk.texts]).toEqual(before)
    randomGame({ rules: endless, seed: 1 }, 60).moves.forEach(tab.makeMove)
    expect(tab.state().best).toBe(72)
  })

  test('ignored options are named, but not an event or other props', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const { newGame } = createLinesStore({ seed: 1, theme: 'dark', id: 'a' }).getState()
    newGame(new MouseEvent('click'))
    expect(warn).not.toHaveBeenCalled()
    newGame('levels')
    newGame({ rule: 'levels' })
    for (const options of ['levels', { storagekey: 'k' }, { width: 5 }]) createLinesStore(options)
    expect(warn.mock.calls.map(([text]) => /"(\w+)"/.exec(text)[1]).join(' ')).toBe(
      'levels rule levels storagekey width',
    )
  })

  test('a callback that throws stops nothing, and is reported', () => {
    vi.useFakeTimers()
    const thrower = (name) => () => {
      throw new Error(name)
    }
    const [onGameOver, subscriber] = [vi.fn(), vi.fn()]
    const store = createLinesStore({
      ...lastMove,
      storageKey: 'k',
      storage: createDisk({ k: '{' }).tab(),
      onError: thrower('onError'),
      onTurn: thrower('onTurn'),
      onGameOver,
    })
    onTestFinished(store.connect())
    store.subscribe(thrower('subscriber'))
    store.subscribe(subscriber)
    store.getState().makeMove({ from: 1, to: 0 })
    expect([onGameOver, subscriber].map((spy) => spy.mock.calls.length)).toEqual([1, 1])
    for (const name of ['onError', 'subscriber', 'onTurn'])
      expect(() => vi.advanceTimersToNextTimer()).toThrow(name)
  })

  test('null and false stand for no callback', () => {
    const tab = open(createDisk({ k: '{' }).tab(), { onTurn: false, onError: null })
    expect(tab.play().turn()).toBe(1)
  })
})
