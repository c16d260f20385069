import * as core from '@lines/core'
import { expect, test } from 'vitest'
import { blocksOf, readDoc } from 'lines-testing/docs'
import { testExamples } from 'lines-testing/examples'

for (const path of [
  'docs/core.md',
  'docs/rules.md',
  'docs/leaderboard.md',
  'packages/core/README.md',
])
  testExamples(path, { '@lines/core': core })

test('docs/core.md names every export', () => {
  const doc = readDoc('docs/core.md')
  expect(Object.keys(core).filter((name) => !new RegExp(`\`${name}[\`(]`).test(doc))).toEqual([])
})

test('the words in docs/formats.md are the games of its records', () => {
  const [record1, record2, ...words] = blocksOf('docs/formats.md', 'record')
  expect([record1, record2].map((record) => core.encodeGame(core.parseGame(record).game))).toEqual(
    words.map((word) => word.trim()),
  )
})

test('the exports are these, and each is a promise', () => {
  expect(Object.keys(core).sort().join(' ')).toBe(
    'PASS afterMove cellAt checkOptions colors coordsOf createGame createPosition decodeGame encodeGame expire findPath formatBoard formatCell formatGame formatMove formatRules freeCells impasseOf isFree isWall legalMoves makeMove parseCell parseGame parseMove parseRules pick pickPublic play presets publicView reachable redo sample seek splitMoves startsFrom toolTargets tools turns undo verifyGame',
  )
})
