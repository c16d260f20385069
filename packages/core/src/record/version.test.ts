import * as core from '@lines/core'
import { expect, test } from 'vitest'
import { checksum } from './checksum.js'

const write = (rules) => {
  const game = core.createGame({ rules, seed: 'a' })
  return [core.formatGame(game), core.encodeGame(game)]
}
const record = 'lines 2\nrules: standard passing=true\nseed: a\nmoves: pass\n'

test('a rule at its default leaves a game in format 1', () => {
  expect(write({ shape: 'lines', passing: false, goal: undefined })).toEqual(write('standard'))
})

// Best scores and saves are stored under these, so they never change.
test.each([
  [{ goal: { score: 60 } }, 'goal=60', 'DDBAFBABA8BA'],
  [{ goal: { clear: 'board' } }, 'goal=board', 'DDBAFBABBAA'],
  [{ goal: { clear: 'red' } }, 'goal=red', 'DDBAFBABBEA'],
  [
    { shape: 'squares', passing: true, seconds: 180, turnLimit: 20 },
    'turnLimit=20 seconds=180 passing=true shape=squares',
    'DDBAFBACUD0FEBFBA',
  ],
  [{ spawn: 0, opening: 5 }, 'opening=5 spawn=0', 'FABAFBAA'],
])('%j is written in format 2', (rules, settings, numbers) => {
  const [text, word] = write(rules)
  expect(text).toBe(`lines 2\nrules: standard ${settings}\nseed: a\nmoves:\n`)
  expect(word.slice(0, -7)).toBe(`L2-IIGFA${numbers}hDAAAAA`)
})

test.each([
  ['an unknown tag', 'fB'],
  ['an unknown shape', 'FD'],
  ['an unknown kind of goal', 'BCB'],
])('a word with %s needs a newer version', (_, tagged) => {
  const body = `L2-IIGFADDBAFBA${tagged}AhDAAAAA`
  expect(core.parseGame(body + checksum(body)).code).toBe('newer-version')
})

test.each([
  [record.replace('true', 'true gravity=3'), 'newer-version'],
  [record.replace('true', 'true shape=rings'), 'newer-version'],
  [record.replace('true', 'true goal=corners'), 'newer-version'],
  [record.replace('moves', 'hints: 3\nmoves'), 'newer-version'],
  [record.replace('true', 'true goal=0'), 'bad-rules'],
  [record.replace('true', 'true spawn=0'), 'bad-rules'],
  [record.replace('true', 'true gravity=3').replace('lines 2', 'lines 1'), 'bad-rules'],
  [record.replace('moves', 'expired: maybe\nmoves'), 'bad-record'],
  [record.replace(' passing=true', ''), 'off-board'],
  [`${record}\npass psas pass`, 'bad-notation'],
  [`${record}\nBest wishes\npass pass`, 'bad-notation'],
])('%j is refused as %s', (text, code) => {
  expect(core.parseGame(text).code).toBe(code)
})

test('passes on a line of their own are moves, and a signature is not', () => {
  const text = `Lines 98\n${record}pass pass pass\n\nPASS, pass\n\nExpired: 2027`
  expect(core.parseGame(text).game.moves).toEqual(Array(6).fill(core.PASS))
  expect(core.parseGame(`${write('standard')[0]}\nPlease pass it on`).ok).toBe(true)
})

test('a word of format 2 is found in a wrapped link', () => {
  const { game } = core.parseGame(record)
  const word = core.encodeGame(game)
  const text = `See <https://example.com/#/${word.slice(0, 9)}\n> ${word.slice(9)}>.`
  expect(core.parseGame(text).game).toEqual(game)
})
