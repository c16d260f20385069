// Plays main.html in Chromium, Firefox and WebKit: `pnpm test:engines [name…]`.
import { deepStrictEqual } from 'node:assert'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { bestMove } from '@lines/coach'
import { encodeGame, formatCell, parseGame, seek } from '@lines/core'
import { challengePath } from '../../src/model/routes.js'
import { finishedGame } from '../../test/games.js'
import { engines } from './drivers.js'

const main = new URL('../../dist/main.html', import.meta.url).href
const goldens = new URL('../../../../packages/core/test/golden/', import.meta.url)
const SCREENSHOTS = 'test-results/engines'

const SCREEN = `({
  board: [...document.querySelectorAll('[data-cell]')].map((cell) => cell.querySelector('.lines-piece > *')?.dataset.ball ?? null),
  score: Number(document.querySelector('[data-stat=score] dd')?.textContent.replace(/\\D/g, '')),
})`

async function check(name, browser) {
  async function expectSoon(expression, expected) {
    for (let tries = 0; ; tries++, await sleep(100))
      try {
        return deepStrictEqual(await browser.evaluate(expression), expected)
      } catch (error) {
        if (tries === 150) throw error
      }
  }
  const expectGame = ({ position: { board, score } }) => expectSoon(SCREEN, { board, score })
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
      await browser.click('.controls > :nth-child(2)')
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
    `document.querySelector('.scoreboard tr:has(a) td:nth-child(3)')?.textContent`,
    String(game.position.score),
  )
  await expectSoon(
    `[...document.querySelectorAll('.side .card')].some((card) => card.scrollWidth > card.clientWidth)`,
    false,
  )
  await photograph('end')

  const records = readdirSync(goldens).filter((file) => file.endsWith('.txt'))
  for (const file of records) {
    const golden = parseGame(readFileSync(new URL(file, goldens), 'utf8')).game
    await browser.evaluate(`void (location.hash = '#/game/${encodeGame(golden)}')`)
    await expectGame(golden)
  }
  await expectSoon('errors', [])
  console.log(
    `${browser.version}: played ${game.position.turn} turns to the end, with a hint, and replayed ${records.length} golden records`,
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
}
console.log(`The screenshots are in ${SCREENSHOTS}.`)
