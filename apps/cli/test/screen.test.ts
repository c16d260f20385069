import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { colors, createGame, formatGame, parseGame } from '@lines/core'
import { describe, expect, test, vi } from 'vitest'
import { randomGame } from 'lines-testing/games'
import { file, lines, read, startOnTerminal } from './lines.js'

const timed = readFileSync(join(import.meta.dirname, 'samples/clock-1.txt'), 'utf8')
const msUsed = (name) => Number(/(\d+) ms used/.exec(read(name))[1])

test('typed prose and a new game leave a finished record whole', async () => {
  const record = formatGame(randomGame({ rules: 'classic', seed: 1 }))
  const run = startOnTerminal(['play', file('done.txt', record)])
  run.child.stdin.write('dinner, any time')
  await run.shows('Turn 0')
  expect(read('done.txt')).toBe(record)
  run.child.stdin.write('h\rq')
  expect(await run.closed).toEqual([0, null])
  expect([read('done-1.txt'), parseGame(read('done.txt')).game.position.turn]).toEqual([record, 1])
  expect(run.errors()).toContain('kept in done-1.txt')
})

test('a timed game resumes with the time that it had, even after a kill', async () => {
  const run = startOnTerminal(['play', file('clock.txt', timed)])
  await run.shows('2:1')
  await vi.waitFor(() => expect(msUsed('clock.txt')).toBeGreaterThan(42_500), 30_000)
  run.child.kill('SIGKILL')
  await run.closed
  const used = msUsed('clock.txt')
  expect(lines(['play', 'clock.txt'], 'undo').status).toBe(0)
  expect(msUsed('clock.txt')).toBe(used)
})

test('play ends when the keyboard does', async () => {
  const run = startOnTerminal(['play', file('ended.txt', timed)])
  run.child.stdin.end()
  expect(await run.closed).toEqual([0, null])
})

// The process has no shell above it, so the system ignores its SIGTSTP.
describe.skipIf(process.platform === 'win32')('the terminal is set up afresh', () => {
  test.each([
    ['Ctrl+Z', (child) => child.stdin.write('\x1a')],
    ['SIGTSTP', (child) => child.kill('SIGTSTP')],
    ['SIGSTOP and SIGCONT', (child) => child.kill('SIGSTOP') && child.kill('SIGCONT')],
  ])('after %s', async (_, stop) => {
    const run = startOnTerminal(['play'])
    await run.shows('q quit')
    stop(run.child)
    await vi.waitFor(() => expect(run.output()).toMatch(/<cooked>.*q quit/s), 30_000)
    run.child.stdin.write('q')
    expect(await run.closed).toEqual([0, null])
    expect(
      run
        .output()
        .match(/<\w+>|1049[hl]/g)
        .join(' '),
    ).toBe('<raw> 1049h 1049l <cooked> <raw> 1049h 1049l <cooked>')
  })
})

test('a ball, previewed or not, is drawn on its own ground with a contrast of 4.5', async () => {
  const game = createGame({ rules: { colorCount: 8, spawn: 8, preview: 'cells' }, seed: 1 })
  const run = startOnTerminal(['show', file('colours.txt', formatGame(game))])
  await run.closed
  const styles = [...run.output().matchAll(/38;5;(\d+)(?:;48;5;(\d+))?m/g)]
  expect(styles.length).toBeGreaterThan(colors.length)
  for (const [, ink, ground] of styles) {
    const [one, other] = [ink, ground].map((shade) => luminance(Number(shade)) + 0.05)
    expect(Math.max(one / other, other / one)).toBeGreaterThan(4.5)
  }
})

/** Of one of a terminal's 256 colours: a cube from 16, and greys from 232. */
function luminance(shade) {
  const level = (step) => [0, 95, 135, 175, 215, 255][Math.floor((shade - 16) / step) % 6]
  const [red, green, blue] = [36, 6, 1]
    .map((step) => (shade < 232 ? level(step) : 8 + 10 * (shade - 232)) / 255)
    .map((value) => value && ((value + 0.055) / 1.055) ** 2.4)
  return shade >= 16 ? 0.2126 * red + 0.7152 * green + 0.0722 * blue : NaN
}
