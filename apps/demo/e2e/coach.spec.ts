import { bestMove, review } from '@lines/coach'
import { encodeGame, formatCell, formatMove, makeMove, seek } from '@lines/core'
import { endless, randomGame } from '../../../packages/core/test/games.js'
import { beforeLastMove, finishedGames } from '../test/games.js'
import {
  button,
  entries,
  expect,
  expectBoard,
  link,
  openWith,
  playLastMove,
  playMoves,
  stat,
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

test('an answer for an old position is dropped', async ({ page }) => {
  await openWith(page, seek(game, 5))
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = function (question) {
      window.release = () =>
        new Promise(
          (answered) => (
            this.addEventListener('message', answered),
            postMessage.call(this, question)
          ),
        ).then(() => new Promise(requestAnimationFrame))
    }
  })
  await button(page, 'Hint').click()
  await page.waitForFunction(() => window.release !== undefined)
  await playMoves(page, game, [game.moves[5]])
  await page.evaluate(() => window.release())
  await expect(marked(page, 'hint')).toHaveCount(0)
  await expect(page.getByRole('img', { name: 'With undo or a hint' })).toHaveCount(0)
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
  expect(
    await page.evaluate(async () => [Object.keys(localStorage), await indexedDB.databases()]),
  ).toEqual([[], []])
})

test('a review shows the costliest moves, a better one for each, and plays on from there', async ({
  page,
}) => {
  const [worst, second] = [...review(game)].sort((a, b) => b.loss - a.loss)
  await openWith(page, beforeLastMove(game))
  await playLastMove(page, game)
  await link(page, 'Review').click()
  await expect(page.getByText('not a probability')).toBeVisible()
  await expect(page.locator('.mistakes button').first()).toContainText(`Turn ${worst.turn} `, {
    timeout: 30_000,
  })
  await expectPointedOut(page, worst.played)
  await page.locator('.mistakes button').nth(1).click()
  await button(page, `Better ${formatMove(rules, second.best)}`).click()
  await expectPointedOut(page, second.best)
  await expect.poll(() => page.workers().length).toBe(0)

  await link(page, 'Play on from here').click()
  await expect(page.getByText('does not count')).toBeVisible()
  await expectBoard(page, seek(game, second.turn - 1))
  await playMoves(page, game, [second.best])
  await expectBoard(page, makeMove(seek(game, second.turn - 1), second.best))
  await link(page, 'Standard').click()
  await expectBoard(page, game)
})

test('a review shows its progress, and can be cancelled', async ({ page }) => {
  await page.goto(
    `./#/watch/${encodeGame(randomGame({ rules: { ...endless, width: 13, height: 13 }, seed: 1 }, 6000))}`,
  )
  await link(page, 'Review').click()
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('value', '0')
  await button(page, 'Cancel').click()
  await expect(page.getByText(/^[\d,]+ \/ 6,000$/)).toBeVisible()
  await expect.poll(() => page.workers().length).toBe(0)
})
