import { expect, test } from 'vitest'
import { randomGame } from 'lines-testing/games'
import { expire, redo, undo } from '../game/history.js'
import { encodeGame } from './compact.js'
import { formatGame } from './text.js'
import { verifyGame } from './verify.js'

const today = { rules: 'classic', seed: '2026-12-25' } as const
const finished = randomGame(today)
const begun = randomGame(today, 3)
const board = 'rrrr...../' + '........./'.repeat(7) + '....r....'

test.each([formatGame, encodeGame])('a finished game is accepted from %o', (write) => {
  expect(verifyGame(write(finished), today)).toMatchObject({
    ok: true,
    game: { position: finished.position },
  })
})

test.each([
  ['unfinished', begun, 'The game is not finished: it stops after move 3.'],
  ['unfinished', expire(begun), 'The game ran out of time, but its rules have no time limit.'],
  ['too-many-undos', redo(undo(finished)), 'The game has 1 undo, but may have none.'],
  [
    'other-board',
    randomGame({ ...today, board }),
    'The game began from a set-up board, but must begin from a dealt one.',
  ],
  [
    'other-rules',
    randomGame({ ...today, rules: { preset: 'classic', width: 8 } }),
    'The game has the rules "classic width=8", but must have "classic".',
  ],
  // The message must not tell the seed, which may be a secret.
  [
    'other-seed',
    randomGame({ ...today, seed: '2026-12-24' }),
    'The game has the seed "2026-12-24", which is not the one that was set.',
  ],
])('%s is refused by default (case %#)', (code, game, message) => {
  for (const record of [formatGame(game), encodeGame(game)])
    expect(verifyGame(record, today)).toEqual({ ok: false, code, message })
})

test('a host may allow an unfinished game, and some undos', () => {
  expect(verifyGame(encodeGame(begun), { ...today, finished: false }).ok).toBe(true)
  const record = encodeGame({ ...finished, undos: 3 })
  expect(verifyGame(record, { ...today, maxUndos: 3 }).ok).toBe(true)
  expect(verifyGame(record, { ...today, maxUndos: Infinity }).ok).toBe(true)
  expect(verifyGame(record, { ...today, maxUndos: 2 })).toMatchObject({
    message: 'The game has 3 undos, but may have at most 2.',
  })
})

test('running out of time finishes a timed game', () => {
  const timed = { rules: { seconds: 60 }, seed: 1 }
  expect(verifyGame(encodeGame(expire(randomGame(timed, 2))), timed).ok).toBe(true)
})

test('a board that the host sets is required', () => {
  const verify = (options) => verifyGame(encodeGame(randomGame(options)), { ...today, board })
  expect(verify({ ...today, board }).ok).toBe(true)
  for (const other of [today, { ...today, board: board.replace('r', 'g') }])
    expect(verify(other)).toMatchObject({
      code: 'other-board',
      message: 'The game did not begin from the board that was set.',
    })
})

test('rules and seeds are compared by meaning', () => {
  const record = encodeGame(randomGame({ rules: 'standard', seed: '7' }))
  expect(verifyGame(record, { rules: { width: 8, shape: 'lines' }, seed: 7 }).ok).toBe(true)
})

test('too many moves are refused before any is played', () => {
  const maxMoves = finished.moves.length
  expect(verifyGame(encodeGame(finished), { ...today, maxMoves }).ok).toBe(true)
  // Playing the first of these moves would give another code.
  const moves = Array(maxMoves + 1).fill({ from: 1, to: 1 })
  const long = { ...begun, moves, position: { ...begun.position, turn: moves.length } }
  for (const record of [formatGame(long), encodeGame(long)])
    expect(verifyGame(record, { ...today, maxMoves })).toMatchObject({ code: 'too-long' })
})

test.each([
  ['other-rules', { rules: { preset: 'classic', width: 26, height: 26 } }, 0],
  ['other-seed', { seed: 'other' }, 0],
  ['other-board', { board }, 0],
  ['too-many-undos', {}, 1],
])('%s is found before any move is played', (code, changes, undos) => {
  const game = randomGame({ ...today, ...changes }, 1)
  // Playing this move would give another code.
  const unplayable = { ...game, undos, moves: [{ from: 1, to: 1 }] }
  for (const record of [formatGame(unplayable), encodeGame(unplayable)])
    expect(verifyGame(record, today)).toMatchObject({ code })
})

test('another game is refused even beside the right one', () => {
  const text = `${formatGame(randomGame({ ...today, seed: 'other' }))}\n${encodeGame(finished)}`
  expect(verifyGame(text, today)).toMatchObject({ code: 'other-seed' })
})

test.each([undefined, null, 5, {}, '', 'lines 1'])('the record %j is refused', (record: any) => {
  expect(verifyGame(record, today)).toMatchObject({ ok: false, code: 'bad-record' })
})

test.each([
  [undefined, /^verifyGame needs the rules/],
  [{ seed: 'a' }, /^verifyGame needs the rules/],
  [{ rules: null, seed: 'a' }, /^verifyGame needs the rules/],
  [{ rules: 'classic', seed: undefined }, /^verifyGame needs the seed/],
  [{ rules: 'classic', seed: '' }, /^seed is ""/],
  [{ rules: 'clasic', seed: 'a' }, /"clasic"/],
  [{ ...today, maxUndo: 1 }, /"maxUndo"/],
  [{ ...today, maxUndos: NaN }, /^maxUndos is NaN/],
  [{ ...today, maxMoves: -1 }, /^maxMoves is -1/],
  [{ ...today, maxMoves: '10' }, /^maxMoves is "10"/],
  [{ ...today, finished: null }, /^finished is null/],
])('the host’s mistake %j throws, whatever the record', (expected: any, message) => {
  for (const record of [encodeGame(finished), '']) {
    expect(() => verifyGame(record, expected)).toThrow(RangeError)
    expect(() => verifyGame(record, expected)).toThrow(message)
  }
})
