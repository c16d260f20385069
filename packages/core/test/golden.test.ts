import { readFileSync } from 'node:fs'
import { decodeGame, encodeGame, formatBoard, formatGame, parseGame, presets } from '@lines/core'
import { expect, test } from 'vitest'
import results from './golden/results.json'

// These files are formats 1 and 2 as people hold it. If one fails, mend the engine, never the file.
test.each([
  ...Object.keys(presets),
  'custom',
  'goal',
  'sprint',
  'timed',
  'squares',
  'blocks',
  'no-spawn',
  'secret',
  'pieces',
])('the golden %s game reads and writes as it always has', (name) => {
  const record = readFileSync(new URL(`golden/${name}.txt`, import.meta.url), 'utf8')
  const { word, board, ...figures } = results[name]
  const { game } = parseGame(record)
  expect(game.position).toMatchObject(figures)
  expect(formatBoard(game.position).split('\n')).toEqual(board)
  expect(decodeGame(word).game).toEqual(game)
  expect([formatGame(game), encodeGame(game)]).toEqual([record, word])
})
