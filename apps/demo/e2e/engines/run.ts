// Plays main.html in Chromium, Firefox and WebKit: `pnpm -F demo test:engines [name…]`.
import { deepStrictEqual } from 'node:assert'
import { mkdirSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { bestMove, solve } from '@lines/coach'
import {
  createGame,
  decodeGame,
  encodeGame,
  formatCell,
  makeMove,
  parseGame,
  PASS,
  seek,
} from '@lines/core'
import { puzzles } from '@lines/puzzles'
import { stages } from '@lines/puzzles/journey'
import { goldenRecords } from 'lines-testing/golden'
import { challengePath } from '../../../../packages/game/src/model/routes.js'
import { exampleOf, steps } from '../../../../packages/game/src/lesson/steps.js'
import { finishedGame } from '../../../../packages/game/test/games.js'
import { engines } from './drivers.js'
import { checkElement } from './element.js'
import { checkRestart } from './restart.js'

const main = new URL('../../dist/main.html', import.meta.url).href
const SCREENSHOTS = 'test-results/engines'

// One game of each kind, with the outcome that it must reach. A challenge fixes the seed.
const KINDS = [
  [{ preset: 'levels', width: 5, height: 5, lineLength: 4, movesPerLevel: 4 }, 'full'],
  [{ preset: 'standard', width: 6, height: 6, shape: 'squares' }, 'full'],
  [{ preset: 'standard', width: 6, height: 6, shape: 'blocks' }, 'full'],
  [{ preset: 'standard', colorCount: 3, turnLimit: 10 }, 'turns'],
  [{ preset: 'standard', colorCount: 3, goal: { score: 5 } }, 'goal'],
  [{ preset: 'lines98', width: 6, height: 6, secret: true }, 'full'],
]

const PAGES = [
  ...['standard', 'classic', 'levels', 'lines95', 'lines98', 'daily', 'blitz', 'sprint'],
  ...['squares', 'blocks', 'modes', 'games', 'custom', 'scores', 'settings', 'open', 'puzzles'],
  ...['calendar', 'achievements', 'coach', 'today', 'journey'],
]

const SCREEN = `({
  board: [...document.querySelectorAll('[data-cell]')].map((cell) => cell.querySelector('.lines-piece > *')?.dataset.ball ?? null),
  score: Number(document.querySelector('[data-stat=score] dd')?.textContent.replace(/\\D/g, '')),
})`

const facesOf = ({ board, wilds = [] }) =>
  board.map((color, cell) => (wilds.includes(cell) ? 'wild' : color))

async function check(name, browser) {
  async function expectSoon(expression, expected) {
    for (let tries = 0; ; tries++, await sleep(100))
      try {
        return deepStrictEqual(await browser.evaluate(expression), expected)
      } catch (error) {
        if (tries === 150) throw error
      }
  }
  const expectGame = ({ position }) =>
    expectSoon(SCREEN, { board: facesOf(position), score: position.score })
  async function photograph(what) {
    await sleep(2200)
    writeFileSync(`${SCREENSHOTS}/${name}-${what}.png`, await browser.screenshot())
  }

  const game = finishedGame('engines', 'lines98')
  const cell = (at) => `[data-cell=${formatCell(game.start.rules, at)}]`
  await browser.open(`${main}#/${challengePath(game, 1000)}`)
  await expectGame(seek(game, 0))
  await browser.evaluate(
    `void (window.errors = [], onerror = onunhandledrejection = (error) => errors.push(String(error.reason ?? error)))`,
  )
  for (const [turn, { from, to }] of game.moves.entries()) {
    if (turn === 15) {
      await browser.click('.lg-controls button:nth-of-type(2)')
      await expectSoon(
        `document.querySelector('${cell(bestMove(seek(game, turn).position).from)}').dataset.mark`,
        'hint',
      )
      await photograph('hint')
    }
    await browser.click(cell(from))
    await browser.click(cell(to))
  }
  await expectGame(game)
  await expectSoon(
    `document.querySelector('.lg-scoreboard tr:has(a) td:nth-child(3)')?.textContent`,
    String(game.position.score),
  )
  await expectSoon(
    `[...document.querySelectorAll('.lg-side .lg-card')].some((card) => card.scrollWidth > card.clientWidth)`,
    false,
  )
  await photograph('end')

  const go = (path) => browser.evaluate(`void (location.hash = '#/${path}')`)
  async function playFrom(start, moves) {
    const cell = (at) => `[data-cell=${formatCell(start.start.rules, at)}]`
    await expectSoon(`${SCREEN}.board`, facesOf(start.position))
    for (const { from, to, tool } of moves) {
      await browser.click(tool ? `.lg-controls [data-tool=${tool}]` : cell(from))
      await browser.click(cell(to))
    }
    await expectSoon(`${SCREEN}.board`, facesOf(moves.reduce(makeMove, start).position))
  }
  const expectShown = (selector) => expectSoon(`!!document.querySelector('${selector}')`, true)

  for (const [rules, outcome] of KINDS) {
    const ended = finishedGame(rules.secret ? 'e'.repeat(64) : 'engines', rules)
    deepStrictEqual(ended.position.outcome, outcome)
    await go(challengePath(ended, 1000))
    await playFrom(seek(ended, 0), ended.moves)
    await expectShown('.lines-panel')
  }

  const timed = finishedGame('engines', { seconds: 3, passing: true })
  await go(challengePath(timed, 1000))
  await playFrom(seek(timed, 0), timed.moves.slice(0, 1))
  await browser.click('.lines-pass')
  await expectGame(makeMove(seek(timed, 1), PASS))
  await expectShown('.lines-panel')
  await photograph('time')

  const puzzle = puzzles.find(({ solution }) => solution.length === 4)
  await go(`puzzle/${puzzle.id}`)
  await playFrom(createGame(puzzle.options), puzzle.solution)
  await expectShown('.lines-panel')
  await photograph('puzzle')

  // It has walls, stones, marks and wilds. Its solution needs neither of its tools, so they come first.
  const stage = stages.find(({ id }) => id === 'together-10')
  const dealt = createGame(stage.options)
  const [first, , , last] = dealt.position.stones
  const uses = [
    { from: first, to: first, tool: 'hammer' },
    { from: last, to: last, tool: 'bomb' },
  ]
  const stones = `document.querySelectorAll('[data-cell][data-ground=stone]').length`
  await go(`stage/${stage.id}`)
  await playFrom(dealt, uses)
  await expectSoon(stones, uses.reduce(makeMove, dealt).position.stones.length)
  for (let undos = 0; undos < uses.length; undos++) await browser.click('.lg-controls .lines-undo')
  await expectSoon(stones, dealt.position.stones.length)
  const halfWay = stage.solution.slice(0, 6)
  await playFrom(dealt, halfWay)
  await photograph('stage')
  await playFrom(halfWay.reduce(makeMove, dealt), stage.solution.slice(6))
  await expectShown('.lines-panel[data-outcome=goal]')

  await go('puzzle/practice')
  await expectSoon(`location.hash.includes('L2-')`, true)
  const served = decodeGame(await browser.evaluate(`location.hash.split('/')[2]`)).game
  await playFrom(served, solve(served.position).moves)
  await expectShown('.lg-panel .lg-level')

  await go('editor')
  await expectShown('.lg-canvas')
  for (const name of ['a1', 'b1', 'c1', 'd1', 'f6']) await browser.click(`[data-cell=${name}]`)
  await expectShown('.lg-finding[data-solved]')
  await photograph('editor')

  for (const path of [...PAGES, `watch/${encodeGame(game)}`, `review/${encodeGame(game)}`]) {
    await browser.evaluate(`void (document.querySelector('h1').id = 'old')`)
    await go(path)
    await expectShown('h1:not(#old)')
    await expectSoon(`/could not be opened|does not open/.test(document.body.textContent)`, false)
  }

  await go('lesson')
  for (const step of steps) {
    await playFrom(step.start, [exampleOf(step)])
    await expectShown('.lg-controls .lines-primary')
    await browser.click('.lg-controls .lines-primary')
  }

  await go(`review/${encodeGame(game)}/12`)
  await expectShown('.lg-remarks p')
  await photograph('review')

  const records = Object.values(goldenRecords)
  for (const record of records) {
    const golden = parseGame(record).game
    await go(`game/${encodeGame(golden)}`)
    await expectGame(golden)
    await go('open')
    await expectShown('textarea')
    await browser.click('textarea')
    await browser.evaluate(`document.execCommand('insertText', false, ${JSON.stringify(record)})`)
    await browser.click('.lg-buttons .lines-primary')
    await expectGame(golden)
  }
  await expectSoon('errors', [])
  await checkElement(browser, expectSoon)
  await photograph('element')
  console.log(
    `${browser.version}: played ${KINDS.length + 2} games to their end, a stage with every piece, two puzzles, the lesson and <lines-game>, made a puzzle, opened every page, and replayed ${records.length} golden records from both forms`,
  )
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(engines)
const missing = names.filter((name) => !engines[name].found).map((name) => engines[name].needs)
if (missing.length) {
  console.error(`Some browsers are missing. On Debian: apt-get install ${missing.join(' ')}`)
  process.exit(1)
}
mkdirSync(SCREENSHOTS, { recursive: true })
for (const name of names) {
  const browser = await engines[name].start()
  await check(name, browser).finally(browser.close)
  await checkRestart(engines[name].command)
  console.log(`${name}: a move survived a restart`)
}
console.log(`The screenshots are in ${SCREENSHOTS}.`)
