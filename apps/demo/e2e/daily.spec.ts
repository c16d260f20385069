import { createGame, encodeGame, seek } from '@lines/core'
import { randomGame } from 'lines-testing/games'
import { beforeLastMove, finishedGame } from '../../../packages/game/test/games.js'
import {
  abandon,
  boardOn,
  button,
  entries,
  expect,
  expectBoard,
  expectImported,
  exported,
  hurryThrough,
  importText,
  link,
  openWith,
  playAnyMove,
  playLastMove,
  scores,
  test,
  withScores,
} from './demo.js'

test.use({ timezoneId: 'Asia/Tokyo', permissions: ['clipboard-read', 'clipboard-write'] })
// Still the 9th in UTC.
const morning = new Date('2027-03-10T08:00+09:00')
const game = finishedGame('daily 2027-03-10')
const card = (page) => page.getByRole('region', { name: 'Daily' })
const result = `${game.position.score} points in ${game.position.turn} moves`

test.beforeEach(({ page }) => page.clock.setFixedTime(morning))

test('the Daily has the seed of the local day, and no undo or hint', async ({ page }) => {
  await page.goto('./#/daily')
  await expectBoard(page, createGame(game.start))
  await expect(page.locator('.lg-controls button')).toHaveText(['Abandon'])
  await expect(button(page, 'Abandon')).toBeDisabled()
})

test('the first attempt counts, extends the streak and can be shared', async ({ page }) => {
  const earlier = ['06', '08', '09'].map((day) => ({
    record: encodeGame(finishedGame(`daily 2027-03-${day}`)),
    date: 1,
    day: `2027-03-${day}`,
  }))
  await withScores(page, earlier)
  await openWith(page, beforeLastMove(game), 'daily')
  await expect(card(page)).toContainText('2 days in a row')
  await playLastMove(page, game)
  await expect(card(page)).toContainText('3 days in a row')
  await card(page).getByRole('button', { name: 'Share' }).click()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(
      `^Lines · Daily · 10 Mar 2027\n⭐ ${result}\n\\p{Emoji}+\n3 days in a row\nhttp.*#/daily$`,
      'u',
    ),
  )
})

test('giving up is the day’s result, and a second try does not replace it', async ({ page }) => {
  await page.goto('./#/daily')
  await playAnyMove(page)
  await abandon(page, 'Abandon')
  await hurryThrough(page, game)
  await page.reload()
  await expect(card(page)).toContainText('0 points in 1 move')
  await expect(card(page)).toContainText('does not count')
  await expect(scores(page)).toHaveCount(0)
})

test('a Daily that was given up can be brought back, and then still counts', async ({ page }) => {
  await openWith(page, beforeLastMove(game), 'daily')
  await abandon(page, 'Abandon')
  await expect(card(page)).toContainText('does not count')
  await button(page, 'Bring back').click()
  await expect(card(page)).toContainText('One try')
  await playLastMove(page, game)
  await page.reload()
  await expect(card(page)).toContainText(result)
  await expect(scores(page)).toHaveText([String(game.position.score)])
})

const setClock = (page, time) => page.clock.setFixedTime(new Date(`2027-03-${time}+09:00`))
const tomorrow = createGame({ seed: 'daily 2027-03-11' })

test('a Daily under way goes on past midnight, and counts for its own day', async ({ page }) => {
  await setClock(page, '10T23:58')
  await openWith(page, beforeLastMove(game), 'daily')
  await expectBoard(page, beforeLastMove(game))
  await setClock(page, '11T00:01')
  await expect(page).toHaveURL(/#\/daily\/2027-03-10$/)
  await page.reload()
  await expectBoard(page, beforeLastMove(game))

  await link(page, 'Play today’s game').click()
  await expectBoard(page, tomorrow)
  await playAnyMove(page)
  const board = await boardOn(page)
  await link(page, 'Finish the game of 10 Mar 2027').click()
  await expectBoard(page, beforeLastMove(game))
  await playLastMove(page, game)
  await expect(entries(page)).toContainText('10 Mar')

  // The result and its Share stay until the player moves on.
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await page.reload()
  const panel = page.getByRole('group', { name: 'Game over' })
  await expect(panel.getByRole('button', { name: 'Share' })).toBeVisible()
  await panel.getByRole('button', { name: 'Play today’s game' }).click()
  await page.reload()
  await expect.poll(() => boardOn(page)).toEqual(board)
  await expect(card(page)).toContainText('1 day in a row')
})

test('a clock that goes back a day and returns costs nothing', async ({ page }) => {
  await setClock(page, '10T00:30')
  await openWith(page, seek(game, 3), 'daily')
  await expectBoard(page, seek(game, 3))
  await setClock(page, '09T23:45')
  await page.reload()
  await expectBoard(page, createGame({ seed: 'daily 2027-03-09' }))
  await link(page, 'Finish the game of 10 Mar 2027').click()
  await expectBoard(page, seek(game, 3))
  await setClock(page, '10T08:00')
  await page.goto('./#/daily')
  await expectBoard(page, seek(game, 3))
  await expect(card(page)).toContainText('One try')
  await expect(button(page, 'Abandon')).toBeEnabled()
})

test('an untouched Daily moves on to the new day by itself', async ({ page }) => {
  await page.goto('./#/daily')
  await expectBoard(page, createGame(game.start))
  await setClock(page, '11T00:00')
  await expectBoard(page, tomorrow)
})

test('on another device, a finished Daily is finished, and a second try is practice', async ({
  page,
  browser,
  baseURL,
}) => {
  await openWith(page, beforeLastMove(game), 'daily')
  await playLastMove(page, game)
  await link(page, 'Scores').click()
  const other = await browser.newPage({ baseURL, locale: 'en-GB', timezoneId: 'Asia/Tokyo' })
  await other.clock.setFixedTime(morning)
  await other.goto('./#/scores')
  await importText(other, await exported(page))
  await expectImported(other, [1, 0, 0])
  await other.goto('./#/daily')
  await expectBoard(other, game)

  const panel = other.getByRole('group', { name: 'Game over' })
  await button(other, 'Practice').click()
  await other.reload()
  await expect(card(other)).toContainText('does not count')
  await hurryThrough(other, randomGame(game.start))
  await expect(panel).toContainText(`The result that counts, and that you share, is ${result}.`)
  await expect(panel.getByRole('textbox')).toHaveCount(0)
  await other.close()
})

test('the card still changes after the browser has translated the page', async ({ page }) => {
  await openWith(page, beforeLastMove(game), 'daily')
  await expect(card(page)).toContainText('One try')
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    const nodes = []
    while (walker.nextNode()) nodes.push(walker.currentNode)
    for (const node of nodes)
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }))
  })
  await playLastMove(page, game)
  await expect(card(page)).toContainText(result)
  await expect(card(page)).not.toContainText('One try')
})
