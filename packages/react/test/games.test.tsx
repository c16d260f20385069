import { createGame, encodeGame, legalMoves } from '@lines/core'
import { createLinesStore, LinesBoard, readLinesSave, useLinesStore } from '@lines/react'
import { fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { endless, randomGame } from 'lines-testing/games'
import { click, lastMove, puzzle, stat } from './board.js'
import { countCalls, openBoard, sample } from './browser.js'
import { createDisk } from './disk.js'

const open = (storage, options = {}) =>
  openBoard({ rules: endless, storageKey: 'k', storage, ...options })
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

  test.each([
    ['stands still', 0],
    ['goes back', -1000],
  ])('games are listed in the order of play, though the clock %s', (_, step) => {
    let now = Date.now()
    vi.spyOn(Date, 'now').mockImplementation(() => (now += step))
    const disk = createDisk()
    const first = open(disk.tab(), { seed: 'a' }).play()
    open(disk.tab(), { seed: 'b' }).play(5)
    open(disk.tab(), { rules: 'classic', seed: 'c' }).play(3)
    expect(listed(disk)).toEqual(['c:3', 'b:5', 'a:1'])
    first.play()
    expect(listed(disk)).toEqual(['a:2', 'c:3', 'b:5'])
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

  test('there is no cap on played games, and untouched ones do not pile up', () => {
    const disk = createDisk()
    const tab = open(disk.tab())
    for (let seed = 0; seed < 70; seed++) {
      tab.newGame({ seed })
      if (seed < 30) tab.play()
    }
    expect(listed(disk)).toHaveLength(31)
    for (let seed = 0; seed < 30; seed++) expect(open(disk.tab(), { seed }).turn()).toBe(1)
  })

  test("two devices behind a cache of one storage keep each other's games", () => {
    const [a, b] = [createDisk(), createDisk()]
    open(a.tab(), { rules: 'classic' }).play(2)
    open(a.tab(), { rules: 'levels', seed: 'a' }).play(4)
    open(b.tab(), { rules: 'levels', seed: 'b' }).play(3)
    const both = createDisk(Object.fromEntries([...a.texts, ...b.texts]))
    const wanted = [{ rules: 'classic' }, { rules: 'levels' }, { rules: 'levels', seed: 'a' }]
    expect(wanted.map((options) => open(both.tab(), options).turn())).toEqual([2, 3, 4])
  })

  test('an asynchronous storage is refused at once, with a pointer to remote', () => {
    const storage = { getItem: async () => null, setItem: vi.fn(), removeItem: vi.fn() }
    expect(() => open(storage)).toThrow(/remote/)
    expect(storage.setItem).not.toHaveBeenCalled()
  })

  test('redo survives a reload', () => {
    const disk = createDisk()
    open(disk.tab()).play(3).undo()
    const tab = open(disk.tab())
    expect([tab.turn(), (tab.redo(), tab.turn())]).toEqual([2, 3])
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

  test.each([1, 1000])(
    'among %i, a move makes at most 8 calls to storage, and a pick 1',
    async (games) => {
      const disk = createDisk()
      const filler = open(disk.tab())
      for (let seed = 1; seed < games; seed++) filler.play().newGame({ seed })
      Object.assign(localStorage, Object.fromEntries(disk.texts))
      const tab = open(undefined, puzzle)
      const count = countCalls()
      const moves = []
      for (const move of [
        { from: 7, to: 2 },
        { from: 9, to: 4 },
      ])
        moves.push(await count(() => tab.makeMove(move)))
      expect(tab.turn()).toBe(2)
      expect(Math.max(...moves)).toBeLessThanOrEqual(8)
      expect(await count(() => tab.pick(legalMoves(tab.state().game.position)[0].from))).toBe(1)
    },
  )
})

describe('after New game', () => {
  test.each([undefined, 'k'])(
    'the earlier game is offered back until a move; key: %s',
    (storageKey) => {
      render(<LinesBoard {...puzzle} storageKey={storageKey} />)
      const restart = () =>
        ['New game', 'Start over'].forEach((name) => fireEvent.click(screen.getByText(name)))
      click('c2 c1')
      restart()
      fireEvent.click(screen.getByText('New game'))
      expect(stat('score')).toBe('0')
      fireEvent.click(screen.getByText('Bring back'))
      expect([stat('score'), screen.queryByText('Bring back')]).toEqual(['5', null])
      restart()
      click('a1 a2')
      expect(screen.queryByText('Bring back')).toBeNull()
    },
  )

  test('a restart drops the earlier game, and bringing it back saves it again', () => {
    const disk = createDisk()
    const tab = open(disk.tab()).play(3)
    const { seed } = tab.state().game.start
    tab.newGame()
    expect(listed(disk)).toEqual([`${tab.state().game.start.seed}:0`])
    tab.bringBack()
    expect(listed(disk)).toEqual([`${seed}:3`])
  })
})

describe('the copy that survives a crash', () => {
  const landed = () => countCalls()(() => {})
  /** Local storage goes back to what it was, and the tab has no chance to tidy up. */
  async function crashTo(items) {
    await landed()
    localStorage.clear()
    Object.assign(localStorage, items)
  }

  test.each([0, 2])('brings back the moves that local storage lost after move %i', async (kept) => {
    const tab = open(undefined)
    const onDisk = kept ? (tab.play(kept), { ...localStorage }) : {}
    tab.play(5 - kept)
    await crashTo(onDisk)
    const next = open(undefined)
    await waitFor(() => expect(next.turn()).toBe(5))
    expect(readLinesSave('k').games[0].game.position).toEqual(tab.state().game.position)
  })

  test('is forgotten with the keys', async () => {
    open(undefined).play(5).close()
    await crashTo({})
    open(undefined).close()
    await landed()
    const next = open(undefined)
    await landed()
    expect([next.turn(), next.state().best]).toEqual([0, 0])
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

describe('whatever a storage holds', () => {
  const pathsIn = (value) =>
    Object(value) === value
      ? Object.entries(value).flatMap(([key, part]) => [
          [key],
          ...pathsIn(part).map((path) => [key, ...path]),
        ])
      : []
  const changed = (value, [key, ...path], to) =>
    Object.assign(structuredClone(value), {
      [key]: path.length ? changed(value[key], path, to) : to,
    })

  test('with any value in any field, play goes on and is saved', () => {
    const start = { rules: { seconds: 600 }, seed: 1 }
    const good = createDisk()
    open(good.tab(), start).play(2).close()
    for (const [key, text] of good.texts)
      for (const path of pathsIn(JSON.parse(text)))
        for (const value of [null, -1, 1e300, 'x', [null], { toString: 0, valueOf: 0 }]) {
          const damaged = JSON.stringify(changed(JSON.parse(text), path, value))
          const disk = createDisk({ ...Object.fromEntries(good.texts), [key]: damaged })
          const codes = []
          const tab = open(disk.tab(), { ...start, onError: ({ code }) => codes.push(code) })
          tab.play().close()
          const { best, secondsLeft } = tab.state()
          const seen = [
            listed(disk),
            best >= 0 && secondsLeft >= 0,
            codes.includes('storage-denied'),
          ]
          expect(seen, `${key} ${damaged}`).toEqual([[`1:${tab.turn()}`], true, false])
        }
  })

  test('lists that repeat themselves give each game once', () => {
    const disk = createDisk()
    open(disk.tab(), { seed: 1 }).play()
    for (const [key, text] of disk.texts) {
      const value = JSON.parse(text)
      for (const list of [value.rules, value.games]) list?.push(...Array(30).fill(list[0]))
      disk.texts.set(key, JSON.stringify(value))
    }
    expect(listed(disk)).toEqual(['1:1'])
  })

  test('one that gives the same junk for every key is given up on', () => {
    const onError = vi.fn()
    let reads = 0
    const getItem = () => (++reads < 1e5 ? 'junk' : null)
    expect(
      open({ ...createDisk().tab(), getItem }, { onError })
        .play()
        .turn(),
    ).toBe(1)
    expect(reads).toBeLessThan(1e5)
    expect(onError).toHaveBeenCalledWith(expect.objectContaining({ code: 'save-damaged' }))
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
