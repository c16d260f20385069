import { createGame, formatGame, makeMove } from '@lines/core'
import { expect, test } from 'vitest'
import { file, lines } from './lines.js'

const board = '.c.o../or...r/ccc.rp/..ob../.bo.bo/gg.ggg'
const rules = { width: 6, height: 6, spawn: 0, goal: { clear: 'green' }, turnLimit: 2 }
const game = (changes = {}) => createGame({ rules: { ...rules, ...changes }, seed: 1, board })

test('solve prints moves that play wins with, and then has nothing to add', () => {
  const name = file('puzzle.txt', formatGame(game()))
  const solved = lines(['solve', name])
  expect(solved).toEqual({ status: 0, stdout: 'b6-c6 a6-b6\n', stderr: '' })
  lines(['play', name], solved.stdout)
  expect(lines(['verify', name]).stdout).toContain('(won)')
  expect(lines(['solve', name])).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('already solved'),
  })
  expect(JSON.parse(lines(['solve', name, '--turn', '1', '--json']).stdout)).toEqual({
    ok: true,
    moves: ['a6-b6'],
  })
})

const crowded = { preset: 'classic', spawn: 0, opening: 40, colorCount: 3, goal: { score: 150 } }

test.each([
  ['unsolvable', makeMove(game(), { from: 1, to: 0 }), 3, 'after 1 move; --turn 0'],
  ['too-hard', createGame({ rules: crowded, seed: 1 }), 4, 'higher --work'],
  ['no-puzzle', game({ spawn: 3 }), 1, 'has spawn=3'],
  ['no-puzzle', game({ goal: undefined }), 1, 'has no goal'],
])('solve reports %s', (code, failing, status, says) => {
  const args = ['solve', file('failing.txt', formatGame(failing)), '--work', '1']
  expect(lines(args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(says) })
  const json = lines([...args, '--json'])
  expect([json.status, JSON.parse(json.stdout).code]).toEqual([status, code])
})
