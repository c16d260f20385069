import { encodeGame } from '@lines/core'
import { expect, test } from 'vitest'
import { backupOf, finishedGames } from '../../test/games.js'
import { parseBackup, readFinished } from './backup.js'

const [game] = finishedGames(1)
const item = { record: encodeGame(game), date: 5 }

test('a backup reads the same with a byte-order mark and blank lines', () => {
  expect(parseBackup(`\ufeff\r\n${backupOf([item])}\r\n`).games).toEqual([item])
})

test.each(['', 'null', '[]', '{"games":[]}', '{"format":"lines-backup","version":1}'])(
  '%j is no backup',
  (text) => {
    expect(parseBackup(text)).toBe('notBackup')
  },
)

test('a newer backup is refused as such', () => {
  expect(parseBackup(backupOf([], { version: 2 }))).toBe('newerBackup')
})

test('the score and the mark come from the record, whatever the file claims', () => {
  const record = encodeGame({ ...game, undos: 2 })
  expect(readFinished({ ...item, record, score: 9999, assisted: 0 })).toMatchObject({
    score: game.position.score,
    assisted: 1,
  })
})

test.each([
  [null, 'record'],
  [{ ...item, record: 7 }, 'record'],
  [{ ...item, date: 'today' }, 'details'],
  [{ ...item, date: 9e15 }, 'details'],
  [{ ...item, name: {} }, 'details'],
  [{ ...item, day: '2026-12-25' }, 'details'],
])('%j is skipped for its %s', (bad, reason) => {
  expect(readFinished(bad).reason).toBe(reason)
})

test.each([
  ['in a code fence', (text) => `\`\`\`json\n${text}\n\`\`\``],
  [
    'quoted in a reply',
    (text) => `Here it is {sorry}\n${text.replace(/^/gm, '> ')}\nSent from my phone`,
  ],
  ['indented with no-break spaces', (text) => text.replace(/^ +/gm, '\u00a0')],
])('a backup reads the same %s', (_, dress) => {
  const text = JSON.stringify(JSON.parse(backupOf([item])), null, 1)
  expect(parseBackup(dress(text))).toEqual(parseBackup(text))
})

test('a date in seconds and a name that is too long are mended', () => {
  expect(readFinished({ ...item, date: 1_796_126_400, name: '🎲'.repeat(1e5) })).toMatchObject({
    date: 1_796_126_400_000,
    name: '🎲'.repeat(24),
  })
})
