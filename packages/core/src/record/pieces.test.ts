import { goldenRecords } from 'lines-testing/golden'
import { createGame, decodeGame, encodeGame, formatGame, parseGame } from '@lines/core'
import { expect, test } from 'vitest'
import { dice, must } from 'lines-testing/games'
import { checksum } from './checksum.js'

const record = goldenRecords.pieces
const { game } = must(parseGame(record))

test.each(['HAMMER-E4', 'hammer e4', 'hammer – e4', 'hammere4', '\n\nhammer-e4\n'])(
  'a tool may be written %j',
  (typed) => expect(parseGame(record.replace('hammer-e4', typed)).game).toEqual(game),
)

test.each([
  ['hammer-z9', 'off-board'],
  ['hammer-a1', 'no-target'],
  ['hammer', 'bad-notation'],
  ['axe-e4', 'bad-notation'],
])('%s is refused as %s, with its place', (typed, code) => {
  expect(parseGame(record.replace('hammer-e4', typed))).toMatchObject({
    code,
    message: expect.stringMatching(/^Line 5, move 16: /),
  })
})

test('a last line of only a tool is a move, and no signature', () => {
  const upToTool = record.replace(/expired.*\n/, '').replace(/ (hammer-e4).*/, '\n\n$1')
  expect(parseGame(upToTool).game.moves).toHaveLength(16)
  expect(parseGame(upToTool.replace('-e4\n', '-e')).code).toBe('bad-notation')
})

test('a wild on a set-up board needs format 2, and a row of wilds is no divider', () => {
  const start = createGame({ rules: { width: 5, height: 3 }, board: 'r..../*****/.....', seed: 1 })
  const text = formatGame(start)
  expect(text).toMatch(/^lines 2/)
  expect(parseGame(text.replaceAll('/', '\n')).game.start).toEqual(start.start)
})

test('the widest row of marks survives the compact form', () => {
  const map = ['m'.repeat(26), 'm'.repeat(25) + 's', '.'.repeat(26)].join('/')
  expect(decodeGame(encodeGame(createGame({ rules: { map } }))).game.start.rules.map).toBe(map)
})

test('a word with a true checksum and a damaged head is read or refused, and never throws', () => {
  const body = encodeGame(game).slice(0, -7)
  const roll = dice()
  const codes = new Set()
  for (let i = 0; i < 2000; i++) {
    const at = 3 + roll(50)
    const word =
      body.slice(0, at) + 'AZg_'[roll(4)].repeat(1 + roll(3) * roll(150)) + body.slice(at + 1)
    codes.add(decodeGame(word + checksum(word)).code)
  }
  expect([...codes]).toEqual(expect.arrayContaining(['bad-rules', 'newer-version']))
})
