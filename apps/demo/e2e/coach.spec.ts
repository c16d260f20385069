import { bestMove, explain } from '@lines/coach'
import { formatCell, seek } from '@lines/core'
import { goodReason } from '@lines/react/coach'
import en from '@lines/react/coach/locales/en'
import { finishedGames } from '../../../packages/game/test/games.js'
import {
  button,
  entries,
  expect,
  litCells,
  openWith,
  playMoves,
  stat,
  storedDocuments,
  test,
} from './demo.js'

const [game] = finishedGames(3)
const { rules } = game.start
const marked = (page, mark) => page.locator(`[data-mark=${mark}]`)

async function expectPointedOut(page, { from, to }) {
  await expect(marked(page, 'hint')).toHaveAttribute('data-cell', formatCell(rules, from))
  await expect(marked(page, 'target')).toHaveAttribute('data-cell', formatCell(rules, to))
}

for (const address of ['./', new URL('../dist/main.html', import.meta.url).href])
  test(`the coach loads on first use, at ${address.split('/').at(-1) || 'the site'}`, async ({
    page,
  }) => {
    await page.goto(address)
    await expect(page.locator('[data-color]')).toHaveCount(3)
    expect(page.workers()).toHaveLength(0)
    await button(page, 'Hint').click()
    await expect(marked(page, 'hint')).toHaveCount(1)
    expect(page.workers()).toHaveLength(1)
  })

test('a hint points out the coach’s move, and marks the game for good', async ({ page }) => {
  const before = seek(game, game.position.turn - 2)
  await openWith(page, before)
  await button(page, 'Hint').click()
  await expectPointedOut(page, bestMove(before.position))
  await page.reload()
  await playMoves(page, game, game.moves.slice(-2))
  await expect(entries(page).getByRole('img', { name: 'With undo or a hint' })).toBeVisible()
})

test('a hint says why, and lights the cells that it speaks of', async ({ page }) => {
  const before = seek(game, 8)
  const reason = goodReason(explain(before.position, bestMove(before.position)))
  await openWith(page, before)
  await button(page, 'Hint').click()
  await expect(page.locator('.lg-reason')).toHaveText(en.does(reason))
  expect(await litCells(page, 'good')).toEqual(reason.cells.map((cell) => formatCell(rules, cell)))
  await playMoves(page, game, [game.moves[8]])
  await expect(page.locator('.lg-reason')).toBeEmpty()
  expect(await litCells(page, 'good')).toEqual([])
})

test('a question about an old position is dropped, and the next is answered', async ({ page }) => {
  await openWith(page, seek(game, 5))
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage
      window.isHeld = true
    }
  })
  const started = page.waitForEvent('worker')
  await button(page, 'Hint').click()
  const stopped = (await started).waitForEvent('close')
  await page.waitForFunction(() => window.isHeld)
  await playMoves(page, game, [game.moves[5]])
  await stopped
  await expect(marked(page, 'hint')).toHaveCount(0)
  await expect(page.getByRole('img', { name: 'With undo or a hint' })).toHaveCount(0)
  await button(page, 'Hint').click()
  await expectPointedOut(page, bestMove(seek(game, 6).position))
})

test('the coach plays and pauses, and its games are neither saved nor scored', async ({ page }) => {
  await page.goto('./#/coach/standard+width=5+height=5+lineLength=4+colorCount=5')
  await button(page, 'Pause').click()
  await page.getByLabel('Speed').selectOption('16')
  const paused = await stat(page, 'last').textContent()
  await page.waitForTimeout(400)
  await expect(stat(page, 'last')).toHaveText(paused)
  await button(page, 'Play').click()
  await expect(page.getByRole('group', { name: 'Game over' })).toBeVisible({ timeout: 60_000 })
  // The search for achievements notes that it has run, on any page.
  const ids = (await storedDocuments(page)).map(({ id }) => id)
  expect(ids.filter((id) => id !== 'setting/featsChecked')).toEqual([])
})

test('watching at a slow speed, each move is explained before it is played', async ({ page }) => {
  await page.goto('./#/coach')
  const sentence = page.locator('.lg-reason')
  await expect(page.locator('[data-highlight=good]').first()).toBeVisible({ timeout: 30_000 })
  await expect(sentence).toHaveText(/^(Clears|Makes|Opens) /)
  await page.getByLabel('Speed').selectOption('4')
  await expect(sentence).toBeEmpty()
})
