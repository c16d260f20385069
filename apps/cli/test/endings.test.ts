import { spawnSync } from 'node:child_process'
import { existsSync, openSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createGame, formatGame, formatMove, parseGame } from '@lines/core'
import { describe, expect, test, vi } from 'vitest'
import { randomGame } from 'lines-testing/games'
import { MOST_MOVES, pastLimit } from '../src/limit.js'
import { file, folder, main, start, startOnTerminal } from './lines.js'

vi.setConfig({ testTimeout: 60_000 })
const game = randomGame({ rules: 'classic', seed: 'ending' }, 3)
const record = formatGame(game)

describe.skipIf(process.platform === 'win32')('a signal', () => {
  test.each(['Ctrl-C', 'SIGTERM', 'SIGHUP'])('%s prints a game that is not saved', async (how) => {
    const run = startOnTerminal(['play', file('taken.txt', record)])
    await run.shows('q quit')
    file('taken.txt', 'theirs')
    run.child.stdin.write('u')
    await run.shows('Cannot save')
    if (how === 'Ctrl-C') run.child.stdin.write('\x03')
    else run.child.kill(how)
    expect(await run.closed).toEqual([null, how.replace('Ctrl-C', 'SIGINT')])
    expect(parseGame(run.output().split('\x1b[?1049l')[1]).game.moves).toEqual(
      game.moves.slice(0, 2),
    )
  })

  test('stops the coach in the middle of a game', async () => {
    const run = startOnTerminal(['auto', '--rules', 'standard lineLength=3', '--cap', '250000'])
    await vi.waitFor(() => expect(run.errors()).toContain('game 1 of 1'), 30_000)
    run.child.kill('SIGINT')
    expect([await run.closed, run.output()]).toEqual([[null, 'SIGINT'], ''])
  })

  test('is not needed to end a timed game, which is saved as expired', async () => {
    const rules = 'standard seconds=1 passing=true'
    const run = startOnTerminal(['play', '--rules', rules, 'timed.txt'])
    await run.shows('0:01')
    run.child.stdin.write('p')
    await run.shows('time is up')
    run.child.stdin.write('uq')
    expect(await run.closed).toEqual([0, null])
    const saved = parseGame(readFileSync(join(folder, 'timed.txt'), 'utf8')).game
    expect(saved.position).toMatchObject({ turn: 1, outcome: 'time' })
  })

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s leaves piped play one file', async (signal) => {
    const run = start(['play', file(signal, record)])
    run.child.stdin.write('undo redo '.repeat(50_000) + '\n')
    await run.shows('Turn 2')
    run.child.kill(signal)
    expect(await run.closed).toEqual([null, signal])
    expect(readdirSync(folder).filter((name) => name.startsWith(signal))).toEqual([signal])
    expect(parseGame(readFileSync(join(folder, signal), 'utf8')).ok).toBe(true)
  })
})

test
  .skipIf(!existsSync('/dev/full'))
  .each([
    'verify full.txt',
    'verify full.txt --json',
    'show full.txt',
    'review full.txt',
    'play',
    'auto --cap 1 --games 999999999',
    '--help',
    '--version',
  ])('%s exits with 1 when its output cannot be written', (command) => {
  file('full.txt', record)
  const run = spawnSync(process.execPath, [main, ...command.split(' ')], {
    cwd: folder,
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    encoding: 'utf8',
    timeout: 30_000,
  })
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('no space left') })
})

test('piped play prints the game and ends at once when a save fails', async () => {
  const run = start(['play', file('piped.txt', record)])
  await run.shows('Turn 3')
  file('piped.txt', 'theirs')
  run.child.stdin.write('undo\n')
  expect(await run.closed).toEqual([1, null])
  expect(parseGame(run.output()).game.moves).toEqual(game.moves.slice(0, 2))
})

test.each([
  ['stdout', [], 'undo\n', 0],
  ['stdout', ['closed.txt'], 'undo undo\n', 1],
  ['stderr', [], 'hello\n', 1],
])('a closed %s stops play %j, though its input stays open', async (output, args, input, code) => {
  const run = start(['play', ...args])
  await run.shows('Turn 0')
  run.child[output].destroy()
  run.child.stdin.write(input)
  expect(await run.closed).toEqual([code, null])
})

test('a closed pipe stops auto', async () => {
  const run = start(['auto', '--cap', '1', '--games', '999999999'])
  await run.shows('game 1')
  run.child.stdout.destroy()
  expect(await run.closed).toEqual([0, null])
})

test('play stops where reading does, and the longest record is under 5 MB', () => {
  const wide = createGame({ rules: { width: 26, height: 26 }, seed: 1 })
  const move = { from: 675, to: 674 }
  const at = (turn) => ({
    ...wide,
    moves: Array(turn).fill(move),
    position: { ...wide.position, turn },
  })
  expect(formatMove(wide.start.rules, move)).toBe('z26-y26')
  expect(pastLimit(at(MOST_MOVES))).toBeUndefined()
  expect(parseGame(formatGame(at(MOST_MOVES))).code).toBe('no-ball')
  expect(pastLimit(at(MOST_MOVES + 1))).toContain('250000 moves')
  expect(parseGame(formatGame(at(MOST_MOVES + 1))).code).toBe('too-long')
})
