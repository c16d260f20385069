import { readdirSync } from 'node:fs'
import * as lines from '@lines/react'
import * as replay from '@lines/react/replay'
import replayRu from '@lines/react/replay/locales/ru'
import * as scoreboard from '@lines/react/scoreboard'
import scoreboardRu from '@lines/react/scoreboard/locales/ru'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import * as jsx from 'react/jsx-runtime'
import { afterEach, expect, test, vi } from 'vitest'
import { blocksOf, readDoc } from 'lines-testing/docs'
import { run } from 'lines-testing/examples'
import { randomGame } from 'lines-testing/games'
import { english } from '../src/replay/messages.js'

const modules = {
  '@lines/react': lines,
  '@lines/react/styles.css': {},
  '@lines/react/replay': replay,
  '@lines/react/replay/locales/ru': replayRu,
  '@lines/react/replay/styles.css': {},
  '@lines/react/scoreboard': scoreboard,
  '@lines/react/scoreboard/locales/ru': scoreboardRu,
  '@lines/react/scoreboard/styles.css': {},
  'react/jsx-runtime': jsx,
}
const replays = blocksOf('docs/replay.md', 'tsx')
const scoreboards = blocksOf('docs/scoreboard.md', 'tsx')
const game = randomGame({ seed: 1 }, 4)

afterEach(() => vi.unstubAllGlobals())

test.each(replays)('replay example %# renders on a server, with no style attribute', (code) => {
  const html = renderToString(createElement(run(code, modules).Watch, { game }))
  expect(html).toMatch(/role="gridcell"/)
  expect(html).toMatch(/type="range"/)
  expect(html).not.toContain('style=')
})

test.each(scoreboards.filter((code) => code.includes('const Game')))(
  'scoreboard example %# renders on a server, with no style attribute',
  (code) => {
    const html = renderToString(createElement(run(code, modules).Game))
    expect(html).toContain('lines-scoreboard')
    expect(html).not.toContain('style=')
  },
)

test.each(scoreboards.filter((code) => code.includes('storage: {')))(
  'storage example %# keeps a game',
  async (code) => {
    let served = '[]'
    vi.stubGlobal('fetch', async (_, init) => new Response((served = init?.body ?? served)))
    const { scores } = run(code, modules)
    // Not `record`, whose outbox would show the entry whatever storage did.
    const entry = scoreboard.entryOf(game)
    await scores.addAll([entry])
    expect(await scores.read({})).toEqual({ entries: [entry] })
  },
)

test('the exports are these, and each is a promise', () => {
  expect(Object.keys(replay).sort().join(' ')).toBe(
    'LinesReplay LinesTransport createLinesReplay useLinesReplay',
  )
  expect(Object.keys(scoreboard).sort().join(' ')).toBe(
    'LinesScoreTable LinesScoreboard checkEntry createLinesScores entryId entryOf mergeEntry rankEntries useLinesScores',
  )
})

test.each([
  ['replay', english],
  ['scoreboard', scoreboardRu],
])('the %s is in nine languages, and its docs list each word', (name, words) => {
  const folder = `packages/react/src/${name}`
  expect(readdirSync(`${folder}/locales`)).toEqual(
    'de en es fr ja pt ru vi zh'.split(' ').map((tag) => `${tag}.ts`),
  )
  const listed = readDoc(`docs/${name}.md`).split('## Words')[1]
  expect(Object.keys(words).filter((key) => !listed.includes(`\`${key}\``))).toEqual([])
})
