import { decodeGame, legalMoves, makeMove } from '@lines/core'
import { entryOf } from '@lines/react/scoreboard'
import { audit } from '../../../packages/react/e2e/axe.js'
import { beforeLastMove, finishedGames } from '../../../packages/game/test/games.js'
import records from '../../../packages/game/test/samples/feats.json' with { type: 'json' }
import {
  expect,
  openWith,
  playLastMove,
  putRows,
  storedDocuments,
  test,
  withScores,
} from './demo.js'

const { game: cross } = decodeGame(records.cross)
const games = finishedGames(4)
const news = (page) => page.locator('.lg-news a')
const earned = (page) => page.locator('.lg-achievements [data-earned=true]')

test('what a move earns is told once, in one line, clear of the board, its figures and its buttons', async ({
  page,
  context,
}) => {
  await page.clock.install()
  await openWith(page, beforeLastMove(cross), 'lines95')
  const other = await context.newPage()
  await other.goto('./#/classic')
  await other.keyboard.press('Shift')
  await playLastMove(page, cross)
  await expect(news(page)).toHaveText('Achievements: Lined up and 1 more')
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1)
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1500)
  for (const [width, height] of [
    [320, 480],
    [568, 320],
    [1366, 768],
  ]) {
    await page.setViewportSize({ width, height })
    await expect(news(page)).toBeInViewport({ ratio: 1 })
    const covered = await news(page).evaluate((line) => {
      const own = line.getBoundingClientRect()
      return [...document.querySelectorAll('[role=grid], .lg-hud, .lg-controls')].filter(
        (element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect()
          return left < own.right && right > own.left && top < own.bottom && bottom > own.top
        },
      ).length
    })
    expect(covered).toBe(0)
  }
  await expect(news(other)).toHaveCount(0)
  await page.clock.resume()
  await page.clock.fastForward(6000)
  await page.keyboard.press('Control+z')
  await playLastMove(page, cross)
  await expect(news(page)).toHaveCount(0)
  await other.goto('./#/achievements')
  await expect(earned(other)).toHaveText([/Lined up/, /Crossroads/])
})

test('games from before are checked after the first key, and earn with their own dates', async ({
  page,
}) => {
  await page.goto('./')
  await page.getByText('Best games').first().waitFor()
  const details = { attempt: 0, hinted: false, name: '', date: Date.UTC(2020, 4, 6, 12) }
  let ended = cross
  while (!ended.position.over) ended = makeMove(ended, legalMoves(ended.position)[0])
  await putRows(page, 'games', [entryOf(ended, details)])
  await page.reload()
  await page.getByRole('grid').press('Shift')
  await expect(news(page)).toHaveText('Achievements: Lined up and 1 more')
  await page.goto('./#/achievements')
  await expect(earned(page).last()).toContainText('06/05/20')
})

for (const theme of ['light', 'dark', 'retro'])
  test(`imported games are plotted and earn achievements, in the ${theme} theme`, async ({
    page,
  }) => {
    await page.addInitScript(
      (theme) => (localStorage['lines:settings'] = JSON.stringify({ version: 1, theme })),
      theme,
    )
    await withScores(page, games)
    await expect(page.locator('.lg-score-chart')).toHaveAccessibleName(
      /^Games: 4, played 1 December 2026 – 4 December 2026\. The best score is \d+\. The average went/,
    )
    await page.getByRole('link', { name: /^Achievements: [1-9]\d* of 22$/ }).click()
    await expect(earned(page).first()).toContainText('Lined up')
    await expect(page.locator('.lg-achievements li')).toHaveCount(22)
    await audit(page)
  })

test('news waits behind the notice about storage, which goes when the browser has its answer', async ({
  page,
}) => {
  await page.clock.install()
  // As Firefox does, it asks the player.
  await page.addInitScript(() => {
    navigator.storage.persist = () => new Promise((answer) => (window.answer = answer))
  })
  await openWith(page, beforeLastMove(games[0]))
  await playLastMove(page, games[0])
  await expect(page.getByRole('alert')).toContainText('If you allow it')
  await expect
    .poll(async () => (await storedDocuments(page)).some(({ id }) => id.startsWith('achievement/')))
    .toBe(true)
  expect(await news(page).count()).toBe(0)
  await page.clock.fastForward(60_000)
  await page.evaluate(() => window.answer(true))
  await expect(page.getByRole('alert')).toBeEmpty()
  await expect(news(page)).toContainText('Achievement')
})
