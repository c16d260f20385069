import { decodeGame, encodeGame, formatBoard, formatGame, parseGame, presets } from '@lines/core'
import { expect, test } from 'vitest'
import results from 'lines-testing/golden/results.json'
import { goldenRecords } from 'lines-testing/golden'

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
  const record = goldenRecords[name]
  const { word, board, ...figures } = results[name]
  const { game } = parseGame(record)
  expect(game.position).toMatchObject(figures)
  expect(formatBoard(game.position).split('\n')).toEqual(board)
  expect(decodeGame(word).game).toEqual(game)
  expect([formatGame(game), encodeGame(game)]).toEqual([record, word])
})
