import { review } from '@lines/coach'
import { encodeGame, formatCell, formatMove, makeMove, seek } from '@lines/core'
import { endless, randomGame } from '../../../packages/core/test/games.js'
import { summarize } from '../src/model/summary.js'
import { en } from '../src/words/coach/en.js'
import { beforeLastMove, finishedGames } from '../test/games.js'
import {
  button,
  expect,
  expectBoard,
  link,
  litCells,
  openWith,
  playLastMove,
  playMoves,
  stat,
  test,
} from './demo.js'

const [game] = finishedGames(3)
const { rules } = game.start
const address = `./#/review/${encodeGame(game)}`
const moves = [...review(game)]
const summary = summarize(moves)
// A costly move with something to say on both sides.
const costly = summary.costly.find((move) => move.harm && move.gain)

const remarks = (page) => page.locator('.remarks')
const progress = (page) => page.getByRole('progressbar')
const named = (cells) => cells.map((cell) => formatCell(rules, cell))
const finished = (page) =>
  expect(page.getByRole('heading', { name: en.grades[summary.grade] })).toBeVisible({
    timeout: 30_000,
  })

test('a review opens with how well the game went, its best move and its commonest mistake', async ({
  page,
}) => {
  await openWith(page, beforeLastMove(game))
  await playLastMove(page, game)
  await link(page, 'Review').click()
  await finished(page)
  await expect(page.locator('.grade dd')).toHaveText(Object.values(summary.counts).map(String))
  await expect(page.locator('.finest')).toContainText(`Turn ${summary.finest.turn} `)
  await expect(page.locator('.habit')).toContainText(en.habits[summary.habit.type][0])
  await page.locator('.mistakes a').first().click()
  await expectBoard(page, seek(game, summary.lessons[0].turn - 1))
  await expect.poll(() => page.workers().length).toBe(0)
})

test('a costly move is shown with the better one, in words and on a board with coordinates', async ({
  page,
}) => {
  const { harm, gain } = costly
  await page.goto(`${address}/${costly.turn}`)
  await expect(remarks(page).locator('p')).toHaveText(
    [en.sentences.did(harm), en.sentences.wouldHave(formatMove(rules, costly.best), gain)],
    { timeout: 30_000 },
  )
  expect(await litCells(page, 'good')).toEqual(named(gain.cells))
  expect(await litCells(page, 'bad')).toEqual(
    named(harm.cells.filter((cell) => !gain.cells.includes(cell))),
  )
  await expect(page.locator('.arrows g')).toHaveCount(2)
  await expect(page.locator('.lines-coordinates').first()).toBeVisible()
})

test('a review is stepped, and speaks of the move on screen and never of a hint', async ({
  page,
}) => {
  await page.goto(`${address}/${costly.turn - 1}`)
  await button(page, 'Step forward').click()
  await expect(stat(page, 'last')).toHaveText(String(costly.turn))
  await expect(remarks(page)).toContainText(en.sentences.verdicts[costly.verdict], {
    timeout: 30_000,
  })
  await expect(remarks(page)).toHaveAttribute('aria-live', 'polite')
  expect((await page.locator('[aria-live]').allTextContents()).join()).not.toContain('Hint')
  await page.reload()
  await expect(stat(page, 'last')).toHaveText(String(costly.turn))
})

test('Try again hides the answer, and judges each move that is tried', async ({ page }) => {
  await page.goto(`${address}/${costly.turn}`)
  await expect(page.locator('.arrows g')).toHaveCount(2, { timeout: 30_000 })
  await button(page, 'Try again').click()
  await expect(remarks(page)).toHaveText(en.findMove)
  await expect(page.locator('.arrows g, [data-highlight]')).toHaveCount(0)
  await playMoves(page, game, [costly.played])
  await expect(remarks(page)).toContainText(en.tried[costly.verdict])
  await expect(remarks(page)).not.toContainText(formatMove(rules, costly.best))
  await playMoves(page, game, [costly.best])
  await expect(remarks(page)).toContainText(en.tried.best)
  await button(page, 'Show the answer').click()
  await expect(page.locator('.arrows g')).toHaveCount(2)
})

test('on a phone, each dot of the chart opens its own move', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await page.goto(address)
  for (const [i, { turn }] of summary.lessons.entries()) {
    await finished(page)
    await page.locator('.chart').scrollIntoViewIfNeeded()
    const { x, y, width, height } = await page.locator('.dot').nth(i).boundingBox()
    await page.mouse.click(x + width / 2, y + height / 2)
    await expect(stat(page, 'last')).toHaveText(String(turn))
    await page.goBack()
  }
})

test('practice is saved, leaves the review and the home page alone', async ({ page }) => {
  const before = seek(game, costly.turn - 1)
  await openWith(page, seek(game, 3))
  await page.goto(address)
  await finished(page)
  await page.goto(`${address}/${costly.turn}`)
  await link(page, 'Play on from here').click()
  await expect(page.getByText('does not count')).toBeVisible()
  await expectBoard(page, before)
  await playMoves(page, game, [costly.best])

  let workers = 0
  page.on('worker', () => workers++)
  await page.goBack()
  await expect(remarks(page)).toContainText(en.sentences.verdicts[costly.verdict])
  expect(workers).toBe(0)

  await page.goForward()
  await page.reload()
  await expectBoard(page, makeMove(before, costly.best))
  await page.goto('./')
  await expectBoard(page, seek(game, 3))
})

test('a stopped review claims nothing of the rest, and goes on where it was', async ({ page }) => {
  const long = randomGame({ rules: { ...endless, width: 13, height: 13 }, seed: 1 }, 6000)
  const done = async () => Number(await progress(page).getAttribute('value'))
  await page.goto(`./#/review/${encodeGame(long)}`)
  await expect.poll(done).toBeGreaterThan(0)
  await button(page, 'Stop').click()
  await expect.poll(() => page.workers().length).toBe(0)
  const stoppedAt = await done()
  await expect(progress(page)).toHaveAccessibleName(en.reviewed(stoppedAt, 6000))
  await expect(page.getByText(en.noMistakes)).toHaveCount(0)
  await button(page, 'Go on').click()
  expect(await done()).toBeGreaterThanOrEqual(stoppedAt)
  await expect.poll(done).toBeGreaterThan(stoppedAt)
})

test('if the coach cannot start, a review says so and can be tried again', async ({ page }) => {
  await page.addInitScript(() => {
    window.RealWorker = Worker
    window.Worker = function () {
      throw new Error('No workers here.')
    }
  })
  await page.goto(address)
  await expect(page.getByText(en.reviewFailed)).toBeVisible()
  await page.evaluate(() => void (window.Worker = window.RealWorker))
  await button(page, 'Go on').click()
  await finished(page)
})
