import { createGame, encodeGame, seek } from '@lines/core'
import { backupOf, beforeLastMove, finishedGame } from '../test/games.js'
import {
  button,
  entries,
  expect,
  expectBoard,
  importText,
  openWith,
  playAnyMove,
  playLastMove,
  playMoves,
  scores,
  test,
} from './demo.js'

test.use({ timezoneId: 'Asia/Tokyo', permissions: ['clipboard-read', 'clipboard-write'] })
// Still the 9th in UTC.
const morning = new Date('2027-03-10T08:00+09:00')
const game = finishedGame('daily 2027-03-10')
const card = (page) => page.getByRole('region', { name: 'Daily' })
const result = `${game.position.score} points in ${game.position.turn} turns`

test.beforeEach(({ page }) => page.clock.setFixedTime(morning))

test('the Daily has the seed of the local day, and no undo or hint', async ({ page }) => {
  await page.goto('./#/daily')
  await expectBoard(page, createGame(game.start))
  await expect(page.locator('.controls button')).toHaveText(['Abandon'])
  await expect(button(page, 'Abandon')).toBeDisabled()
})

test('the first attempt counts, extends the streak and can be shared', async ({ page }) => {
  const earlier = ['06', '08', '09'].map((day) => ({
    record: encodeGame(finishedGame(`daily 2027-03-${day}`)),
    date: 1,
    day: `2027-03-${day}`,
  }))
  await page.goto('./#/scores')
  await importText(page, backupOf(earlier))
  await expect(page.getByText('Added: 3.')).toBeVisible()
  await page.goto('about:blank')
  await openWith(page, beforeLastMove(game), 'daily')
  await expect(card(page)).toContainText('2 days in a row')
  await playLastMove(page, game)
  await expect(card(page)).toContainText('3 days in a row')
  await card(page).getByRole('button', { name: 'Share' }).click()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(
      `^Lines · Daily · 10 Mar 2027\n${result}\n\\p{Emoji}+\n3 days in a row\nhttp.*#/daily$`,
      'u',
    ),
  )
})

test('giving up is the day’s result, and a second try does not replace it', async ({ page }) => {
  await page.goto('./#/daily')
  await playAnyMove(page)
  await button(page, 'Abandon').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Abandon' }).click()
  await playMoves(page, game)
  await page.reload()
  await expect(card(page)).toContainText('0 points in 1 turn')
  await expect(card(page)).toContainText('does not count')
  await expect(scores(page)).toHaveCount(0)
})

test('the next day brings a new game, and yesterday’s score is kept', async ({ page }) => {
  const unfinished = seek(game, game.position.turn - 2)
  await openWith(page, unfinished, 'daily')
  await expectBoard(page, unfinished)
  await page.clock.setFixedTime(new Date('2027-03-11T00:01+09:00'))
  await page.reload()
  await expectBoard(page, createGame({ seed: 'daily 2027-03-11' }))
  await expect(entries(page)).toContainText(String(unfinished.position.score))
  await expect(card(page)).toContainText('1 day in a row')
})
