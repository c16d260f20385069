import { review } from '@lines/coach'
import { encodeGame, formatCell, formatMove, makeMove, seek } from '@lines/core'
import { endless, randomGame } from 'lines-testing/games'
import { summarize } from '../../../packages/game/src/review/summary.js'
import sentences from '@lines/react/coach/locales/en'
import { en } from '../../../packages/game/src/locales/en.js'
import { beforeLastMove, finishedGames } from '../../../packages/game/test/games.js'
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
  withScores,
} from './demo.js'

const [game, other] = finishedGames(3)
const { rules } = game.start
const address = `./#/review/${encodeGame(game)}`
const moves = [...review(game)]
const summary = summarize(moves)
const costly = summary.costly.find((move) => move.cause === 'setUp')

const remarks = (page) => page.locator('.lg-remarks')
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
  await expect(page.locator('.lg-grade dd')).toHaveText(Object.values(summary.counts).map(String))
  await expect(page.locator('.lg-finest')).toContainText(`Move ${summary.finest.turn} `)
  await expect(page.locator('.lg-habit')).toContainText(en.habits[summary.habit.cause][0])
  await page.locator('.lg-mistakes a').first().click()
  await expectBoard(page, seek(game, summary.costly[0].turn - 1))
  await expect.poll(() => page.workers().length).toBe(0)
})

test('a costly move is told in words, and one press plays the better move and its follow-up', async ({
  page,
}) => {
  const { played, best, bestFollowUp } = costly
  await page.goto(`${address}/${costly.turn}`)
  const [first, next] = [best, bestFollowUp.move].map((move) => formatMove(rules, move))
  await expect(remarks(page)).toContainText(sentences.causes.wouldSetUp(first, next, bestFollowUp))
  await expect(remarks(page).locator('b')).toContainText(formatMove(rules, played))
  expect(await litCells(page, 'good')).toEqual(named(bestFollowUp.cells))
  await expect(page.locator('.lg-arrows g')).toHaveCount(2)
  await expect(page.locator('.lg-outcomes .lg-picture')).toHaveCount(2)

  await button(page, 'Show why').click()
  const { score } = seek(game, costly.turn - 1).position
  await expect(stat(page, 'score')).toHaveText(String(score + bestFollowUp.points))
  for (const cell of named(bestFollowUp.cells))
    await expect(page.locator(`[data-cell=${cell}]`)).not.toHaveAttribute('data-color')
  await expect(page.locator('.lg-arrows [data-tone=bad]')).toHaveCount(1)
})

test('the review leads through the costliest moves, and play goes on from a better one', async ({
  page,
}) => {
  const [first, second] = summary.lessons
  await page.goto(address)
  await link(page, 'Learn from your mistakes').click()
  await expect(remarks(page)).toHaveText(en.findBetter)
  await expectBoard(page, seek(game, first.turn - 1))
  await button(page, 'Next').click()
  await expect(stat(page, 'last')).toHaveText(String(second.turn))
  await playMoves(page, game, [second.best])
  await expect(remarks(page)).toContainText(en.tried.best)
  await link(page, 'Play on from here').click()
  await expectBoard(page, makeMove(seek(game, second.turn - 1), second.best))
})

test('the statistics follow the accuracy of the games that were reviewed, and no others', async ({
  page,
}) => {
  let workers = 0
  page.on('worker', () => workers++)
  await withScores(page, [game, other])
  const card = page.locator('.lg-accuracy')
  await expect(card).toContainText('0 so far')
  expect(workers).toBe(0)
  for (const each of [game, other]) {
    await page.goto(`./#/review/${encodeGame(each)}`)
    await link(page, 'Learn from your mistakes').waitFor()
    await page.goto('./#/scores')
    await card.waitFor()
  }
  await page.reload()
  await expect(card).toContainText(/(Rising|Falling|Steady).*2 so far/)
  await card.getByRole('link', { name: /^Train: / }).click()
  await expect(page.getByRole('heading', { name: 'Two steps' })).toBeInViewport()
})

test('a review is stepped, and speaks of the move on screen and never of a hint', async ({
  page,
}) => {
  await page.goto(`${address}/${costly.turn - 1}`)
  await button(page, 'Step forward').click()
  await expect(stat(page, 'last')).toHaveText(String(costly.turn))
  await expect(remarks(page)).toContainText(sentences.verdicts[costly.verdict], {
    timeout: 30_000,
  })
  await expect(remarks(page)).toHaveAttribute('aria-live', 'polite')
  expect((await page.locator('[aria-live]').allTextContents()).join()).not.toContain('Hint')
  await expect(page).toHaveURL(`${address}/${costly.turn}`)
  await page.reload()
  await expect(stat(page, 'last')).toHaveText(String(costly.turn))
})

test('Try again hides the answer, and judges each move that is tried', async ({ page }) => {
  await page.goto(`${address}/${costly.turn}`)
  await expect(page.locator('.lg-arrows g')).toHaveCount(2, { timeout: 30_000 })
  await button(page, 'Try again').click()
  await expect(remarks(page)).toHaveText(en.findBetter)
  await expect(page.locator('.lg-arrows g, [data-highlight]')).toHaveCount(0)
  await playMoves(page, game, [costly.played])
  await expect(remarks(page)).toContainText(en.tried.same)
  await expect(remarks(page)).not.toContainText(formatMove(rules, costly.best))
  await playMoves(page, game, [costly.best])
  await expect(remarks(page)).toContainText(en.tried.best)
  await button(page, 'Answer').click()
  await expect(remarks(page)).toContainText(formatMove(rules, costly.best))
})

test('on a phone, each dot of the chart opens its own move', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await page.goto(address)
  for (const [i, { turn }] of summary.costly.slice(0, 5).entries()) {
    await finished(page)
    await page.locator('.lg-chart').scrollIntoViewIfNeeded()
    const { x, y, width, height } = await page.locator('.lg-dot').nth(i).boundingBox()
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
  await expect(remarks(page)).toContainText(sentences.verdicts[costly.verdict])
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
