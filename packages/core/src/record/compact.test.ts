import { createGame, decodeGame, encodeGame, undo } from '@lines/core'
import { expect, test } from 'vitest'
import { endless, randomGame } from 'lines-testing/games'

const game = randomGame({ rules: 'classic', seed: 'Grüße 🎲' }, 12)
const word = encodeGame(game)

test('a game comes back whole, with no events', () => {
  expect(decodeGame(word)).toEqual({ ok: true, game: { ...game, events: [] } })
})

test('it is one URL-safe word that starts and ends with a letter or digit', () => {
  expect(word).toMatch(/^L1-[\w-]+[a-z\d]$/)
})

test('it keeps the board and the undos, and drops undone moves', () => {
  const start = { rules: { width: 4, height: 3, lineLength: 4 }, seed: 1, board: 'r.../..../...c' }
  const back = undo(randomGame(start, 2))
  expect(decodeGame(encodeGame(back)).game).toMatchObject({
    start: createGame(start).start,
    undos: 1,
    moves: back.moves.slice(0, 1),
    position: back.position,
  })
})

test('a move on 9×9 takes under 2.2 characters', () => {
  const length = (turns) => encodeGame(randomGame({ rules: endless, seed: 1 }, turns)).length
  expect((length(600) - length(0)) / 600).toBeCloseTo(13 / 6, 2)
})

test('a word cut short anywhere is refused', () => {
  for (let length = 0; length < word.length; length++)
    expect(decodeGame(word.slice(0, length)).ok).toBe(false)
})

test('every wrong, lost, doubled or swapped character is refused', () => {
  const alphabet = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_', '']
  const typos = [...word].flatMap((char, i) => [
    ...[...alphabet, char + char].map((other) => word.slice(0, i) + other + word.slice(i + 1)),
    word.slice(0, i) + (word[i + 1] ?? '') + char + word.slice(i + 2),
  ])
  expect(typos.filter((typo) => typo !== word && decodeGame(typo).ok)).toEqual([])
})

test('a newer format and too many moves are named', () => {
  expect(decodeGame(word.replace('L1', 'L3')).code).toBe('newer-version')
  expect(decodeGame(word, { maxMoves: 11 })).toMatchObject({
    code: 'too-long',
    message: expect.stringContaining('11'),
  })
  expect(decodeGame(word, { maxMoves: 12 }).ok).toBe(true)
})
