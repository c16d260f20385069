import { expect, test, vi } from 'vitest'
import { file, lines } from './lines.js'

vi.setConfig({ testTimeout: 60_000 })
const outcomeOf = (name) => JSON.parse(lines(['verify', name, '--json']).stdout)[0].outcome

test('piped play passes, and shows the goal, the limits and the ending', () => {
  const rules = 'standard goal=60 turnLimit=2 seconds=90 passing=true'
  const { status, stdout } = lines(['play', '--rules', rules, '--seed', '1', 'p.txt'], 'pass PASS')
  expect(status).toBe(0)
  expect(stdout).toContain('Goal score 60, 60 to go   Turns left 1   Time limit 1:30\n')
  expect(stdout).toMatch(/Game over: no turns are left\n$/)
  expect(outcomeOf('p.txt')).toBe('turns')
})

test.each([
  ['standard seconds=60', 'Game over: time is up', 'game over (out of time);'],
  ['standard', 'Game over', 'game over;'],
])('an expired game of %s says "%s"', (rules, sentence, brief) => {
  const name = file('expired.txt', `lines 2\nrules: ${rules}\nseed: 1\nexpired: true\nmoves:\n`)
  expect(lines(['show', name]).stdout).toContain(`\n${sentence}\n`)
  expect(lines(['verify', name]).stdout).toContain(brief)
})

test('a puzzle is won', () => {
  const name = file(
    'won.txt',
    'lines 2\nrules: standard width=4 height=3 lineLength=3 spawn=0 goal=red\nseed: 1\nboard: rr../..r./g...\nmoves:',
  )
  expect(outcomeOf(name)).toBeNull()
  expect(lines(['play', name], 'c2-c1').stdout).toMatch(/clear red, 3 to go.*0 to go.*You won/s)
  expect(lines(['verify', name]).stdout).toContain('game over (won)')
})

test('rules that cannot deal a game are bad usage', () => {
  expect(lines(['play', '--rules', 'standard spawn=0'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--rules: opening is 3, but must be at least 5'),
  })
})

test.each([
  'goal=10 turnLimit=5 seconds=1 passing=true',
  'shape=squares',
  'shape=blocks',
  'spawn=0 opening=10 goal=board',
])('auto and review work under %s', (changes) => {
  const out = changes.replace(/\W/g, '')
  const rules = `standard ${changes}`
  expect(lines(['auto', '--rules', rules, '--seed', '1', '--cap', '5', '--out', out]).status).toBe(
    0,
  )
  expect(JSON.parse(lines(['review', `${out}/game-1.txt`, '--json']).stdout)).toHaveLength(5)
})

test('a secret game is played by auto from one seed, and verify does not give that away', () => {
  const [rules, seed] = [['--rules', 'classic secret=true'], 'AB'.repeat(32)]
  const run = () =>
    lines(['auto', ...rules, '--seed', seed, '--games', '3', '--cap', '2', '--out', 'secret'])
  const seeds = run().stdout.match(/[\da-f]{64}/g)
  expect([new Set(seeds).size, seeds[0]]).toEqual([3, seed.toLowerCase()])
  expect(run().stdout.match(/[\da-f]{64}/g)).toEqual(seeds)

  for (const flags of [
    [...rules, '--seed', seed],
    ['--seed', seed],
  ]) {
    const { stdout } = lines([
      'verify',
      'secret/game-1.txt',
      'secret/game-2.txt',
      ...flags,
      '--json',
    ])
    const [own, other] = JSON.parse(stdout)
    expect([own.ok, other.code]).toEqual([true, 'mismatch'])
    expect(other.message.toLowerCase()).not.toContain(seeds[0])
  }
})

test('piped play takes a map and tools, and resigns only at an impasse', () => {
  const rules =
    'map=x../.m./..s lineLength=3 opening=3 colorCount=8 hammers=2 goal=marks passing=true'
  const moves = `resign hammer-c3 ${'pass '.repeat(2)} resign`
  const { stdout, stderr } = lines(['play', '--rules', rules, '--seed', '1', 'map.txt'], moves)
  expect(stderr).toMatch(/^lines: Line 1: You can resign only.*\n$/)
  expect(stdout).toMatch(/marks, 1 to go {3}Hammers 1\nOnly a tool can help.*Game over\n$/s)
  expect(lines(['show', 'map.txt', '--turn', '0']).stdout).toContain('@')
  expect(outcomeOf('map.txt')).toBe('full')
})

test('auto gives up where only a tool would help, and review skips a tool’s turn', () => {
  const rules = ['--rules', 'map=s..../.x.../..... colorCount=8 bombs=1', '--seed', '1']
  expect(lines(['auto', ...rules, '--out', 'tools']).stdout).toContain('game over;')
  expect(outcomeOf('tools/game-1.txt')).toBe('full')
  const [first] = JSON.parse(lines(['review', 'tools/game-1.txt', '--json']).stdout)
  lines(['play', ...rules, 'bomb.txt'], `${first.played} bomb-a1`)
  expect(lines(['review', 'bomb.txt']).stdout).toMatch(/in 2 turns.*moves: 1 best, 0 good/s)
})

test('solve uses a tool', () => {
  const rules = 'map=s../.../... lineLength=3 spawn=0 goal=stones hammers=1'
  const name = file('stone.txt', `lines 2\nrules: ${rules}\nseed: 1\nboard: .../.../..r\nmoves:`)
  expect(lines(['solve', name]).stdout).toBe('hammer-a1\n')
})
