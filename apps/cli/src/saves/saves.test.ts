import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createGame, expire, formatGame, makeMove, PASS, redo, undo } from '@lines/core'
import { lockSync } from 'proper-lockfile'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { createKeeper } from './keeper.js'
import { openSaveFile } from './saveFile.js'

let folder
const at = (name) => join(folder, name)
const read = (name) => fs.readFileSync(at(name), 'utf8')
const open = (text) => (fs.writeFileSync(at('game.txt'), text), openSaveFile(at('game.txt')))
beforeEach(() => void (folder = fs.mkdtempSync(join(tmpdir(), 'lines-saves-'))))
afterEach(() => {
  fs.rmSync(folder, { recursive: true })
  vi.restoreAllMocks()
})
vi.mock('env-paths', () => ({ default: () => ({ data: at('data') }) }))

const fresh = () => createGame({ rules: { passing: true }, seed: 1 })
const pass = (game) => makeMove(game, PASS)
const begun = pass(pass(fresh()))

/** Each letter is a pass, an undo, a redo, a new game or the end of time. */
function play(keeper, game, keys) {
  const steps = { p: pass, u: undo, r: redo, n: fresh, x: expire }
  for (const key of keys) keeper.keep({ game: (game = steps[key](game)) })
}

/** How many moves each file of a folder holds. */
const movesIn = (name) =>
  Object.fromEntries(
    fs
      .readdirSync(at(name))
      .map((file) => [file, read(join(name, file)).match(/ pass\b/g)?.length ?? 0]),
  )

describe('a record of two moves', () => {
  test.each([
    ['stays until a new game has a move', 'n', { 'game.txt': 2 }],
    ['is copied for a new game', 'npnpp', { 'game.txt': 2, 'game-1.txt': 2, 'game-2.txt': 1 }],
    ['is copied once for undos of its own moves', 'uuruu', { 'game.txt': 0, 'game-1.txt': 2 }],
    ['is copied for an undo of many new moves', 'ppppuuuu', { 'game.txt': 2, 'game-1.txt': 6 }],
    ['is not copied for an undo of a few', 'pppuuupu', { 'game.txt': 2 }],
    ['is not copied when time ends', 'pux', { 'game.txt': 2 }],
  ])('%s', async (_, keys, files) => {
    const file = await open(formatGame(begun))
    play(createKeeper(file, file.opened, true), file.opened.game, keys)
    expect(movesIn('.')).toEqual(files)
  })
})

test('a game that has just ended is copied before its ending is undone', async () => {
  const first = { game: createGame({ rules: { passing: true, turnLimit: 1 }, seed: 1 }) }
  play(createKeeper(await open(''), first, true), first.game, 'pu')
  expect(movesIn('.')).toEqual({ 'game.txt': 0, 'game-1.txt': 1 })
})

test.each([
  ['no file', async () => undefined],
  ['a file that cannot be written', () => openSaveFile(at('gone/game.txt'))],
])('with %s, each game is saved in the data folder', async (_, named) => {
  const game = fresh()
  play(createKeeper(await named(), { game }, true), game, 'ppnnp')
  expect(movesIn('data')).toEqual({ 'game-1.txt': 2, 'game-2.txt': 1 })
})

test('with nowhere to write, every game is printed', () => {
  fs.writeFileSync(at('data'), '')
  const print = vi.spyOn(console, 'log').mockReturnValue()
  vi.spyOn(console, 'error').mockReturnValue()
  const game = fresh()
  const keeper = createKeeper(undefined, { game }, true)
  play(keeper, game, 'ppnp')
  keeper.report()
  expect(print.mock.calls).toEqual([[formatGame(begun)], [formatGame(pass(game))]])
})

describe('the clock', () => {
  const sample = fs.readFileSync(
    join(import.meta.dirname, '../../test/samples/clock-1.txt'),
    'utf8',
  )

  test.each([
    ['as it was stored', sample],
    [
      'in a mail',
      `Hello\n${sample.replace(/^(?=.)/gm, '> ')}# my clock\n`.replaceAll('\n', '\r\n'),
    ],
  ])('is read and replaced, %s', async (_, text) => {
    const { opened, write } = await open(text)
    expect([opened.msUsed, opened.game.position.turn]).toEqual([42_500, 2])
    write({ ...opened, msUsed: 50_000 })
    expect(read('game.txt')).toBe(text.replace('42500', '50000'))
  })

  test.each([
    [sample.replace('clock 1', 'clock 2'), 'newer version'],
    [sample.replace('42500', '42,5'), 'should read like'],
    [`# lines clock 1: 5 ms used\n${sample}`, 'two'],
  ])('is not guessed at: %#', async (text, message) => {
    await expect(open(text)).rejects.toThrow(message)
  })
})

describe('the lock', () => {
  test('keeps a save from a file that another process is saving', async () => {
    const file = await open('')
    const release = lockSync(at('game.txt'))
    expect(() => file.write({ game: begun })).toThrow('another program is changing it')
    release()
    expect(read('game.txt')).toBe('')
  })

  test('of a process that was killed is waited out', async () => {
    fs.mkdirSync(at('game.txt.lock'))
    const left = new Date(Date.now() - 4800)
    fs.utimesSync(at('game.txt.lock'), left, left)
    const file = await open('')
    file.write({ game: begun })
    expect(movesIn('.')).toEqual({ 'game.txt': 2 })
  })
})

describe.skipIf(process.platform === 'win32')('saving keeps', () => {
  test.each([0o666, 0o664, 0o600])('the mode %i, and a copy is no more open', async (mode) => {
    const file = await open('')
    fs.chmodSync(at('game.txt'), mode)
    file.write({ game: begun })
    expect(fs.statSync(at('game.txt')).mode & 0o777).toBe(mode)
    expect(fs.statSync(file.writeBeside({ game: begun })).mode & 0o777 & ~mode).toBe(0)
  })

  test('a hard link', async () => {
    const file = await open(formatGame(begun))
    fs.linkSync(at('game.txt'), at('other.txt'))
    file.write({ game: fresh() })
    expect(movesIn('.')).toEqual({ 'game.txt': 0, 'other.txt': 0 })
  })

  test('a symbolic link whose target is not yet made', async () => {
    fs.symlinkSync('later.txt', at('link.txt'))
    const file = await openSaveFile(at('link.txt'))
    file.write({ game: begun })
    expect([fs.readlinkSync(at('link.txt')), read('later.txt')]).toEqual([
      'later.txt',
      formatGame(begun),
    ])
  })
})
