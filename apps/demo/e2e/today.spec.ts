import { createGame, seek } from '@lines/core'
import { stages } from '@lines/puzzles/journey'
import {
  dailyOf,
  played,
  setting,
  solved,
  wonStage,
} from '../../../packages/game/test/documents.js'
import { finishedGame } from '../../../packages/game/test/games.js'
import { audit } from '../../../packages/react/e2e/axe.js'
import {
  expect,
  expectBoard,
  link,
  playAnyMove,
  playLastMove,
  storeDocuments,
  test,
} from './demo.js'

test.use({ timezoneId: 'UTC' })
const yesterday = Date.parse('2027-03-09T20:00Z')
const game = finishedGame('yesterday')
const title = (page) => page.getByRole('heading', { level: 1 })
const sign = (page) => link(page, 'A new Daily is out')

test.beforeEach(({ page }) => page.clock.setFixedTime('2027-03-10T18:30Z'))

for (const address of ['./', './#/standard'])
  test(`the day after a loss, ${address} opens Today, and then a new board`, async ({ page }) => {
    await storeDocuments(page, [played(game, 'standard', yesterday)])
    await page.goto(address)
    await expect(title(page)).toHaveText('Today')
    await expect(page).toHaveURL(/#\/today$/)
    await page.locator('.lg-mode', { hasText: 'Standard' }).click()
    await expect(page.locator('[data-cell][data-color]')).toHaveCount(3)
    await expect(page.locator('.lg-scoreboard')).toContainText(String(game.position.score))
  })

test('Today has the next stage, the Daily, the puzzle, the streak and what waits', async ({
  page,
}) => {
  await storeDocuments(page, [
    ...['07', '08', '09'].map((day) => dailyOf(`2027-03-${day}`)),
    ...stages.slice(0, 3).map((stage, i) => wonStage(stage, yesterday + i)),
    played(solved(stages[4], 2), `stage/${stages[4].id}`, 2, { ranked: false }),
    played(seek(game, 5), 'standard', 1),
    setting('mode', `stage/${stages[2].id}`),
  ])
  await page.goto('./')
  await expect(page.locator('.lg-streak-card')).toContainText('3 days in a row')
  await expect(page.getByRole('img', { name: '9 of 180 stars' })).toBeVisible()
  const addresses = () =>
    page.locator('.lg-starter, .lg-saved a').evaluateAll((all) => all.map(({ hash }) => hash))
  await expect
    .poll(addresses)
    .toEqual(
      [
        `stage/${stages[3].id}`,
        'daily',
        'puzzle/2027-03-10',
        `stage/${stages[4].id}`,
        'standard',
      ].map((path) => `#/${path}`),
    )
  await audit(page)
  await page.locator('.lg-saved a').first().click()
  await expectBoard(page, solved(stages[4], 2))
})

test('one who left in mid-game gets that game, with a sign until the Daily is begun', async ({
  page,
}) => {
  await storeDocuments(page, [played(seek(game, 5), 'standard', yesterday)])
  await page.goto('./')
  await expectBoard(page, seek(game, 5))
  await playAnyMove(page)
  await sign(page).click()
  await expectBoard(page, createGame({ seed: 'daily 2027-03-10' }))
  await playAnyMove(page)
  await link(page, 'Standard').click()
  await expect(title(page)).toHaveText('Standard')
  await expect(page.locator('.lg-scoreboard')).toBeVisible()
  await expect(sign(page)).toHaveCount(0)
})

test('a newcomer has no such sign, until the next day comes', async ({ page }) => {
  await page.goto('./')
  await playAnyMove(page)
  await expect(page.locator('.lg-scoreboard')).toBeVisible()
  await expect(sign(page)).toHaveCount(0)
  await page.clock.setFixedTime('2027-03-11T08:00Z')
  await expect(sign(page)).toBeVisible()
})

test('the Daily’s ending leads with the streak, sharing and the time until the next', async ({
  page,
}) => {
  const daily = finishedGame('daily 2027-03-10')
  await storeDocuments(page, [
    dailyOf('2027-03-09'),
    dailyOf('2027-03-10', seek(daily, daily.moves.length - 1)),
  ])
  await page.goto('./#/daily')
  await playLastMove(page, daily)
  const ending = page.getByRole('group', { name: 'Game over' })
  await expect(ending.locator('.lines-title')).toHaveText('2 days in a row')
  await expect(ending.locator('.lg-stars > span')).toHaveText(['15', '40', '100'])
  await expect(ending.locator('.lg-button')).toHaveText(['Share', 'Daily puzzle', 'Review'])
  await expect(ending).toContainText(/Next Daily in 5\shrs? 30\smins?/)
  await page.clock.setFixedTime('2027-03-10T23:59:30Z')
  await expect(ending).toContainText(/Next Daily in 1\smin/)
  await page.clock.setFixedTime('2027-03-11T00:00:30Z')
  await expect(ending.locator('.lines-primary')).toHaveText('Play today’s game')
})

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } })

  test('a phone vibrates only by its setting', async ({ page }) => {
    await page.addInitScript(() => {
      window.felt = []
      navigator.vibrate = (pattern) => window.felt.push(pattern) > 0
    })
    const felt = () => page.evaluate(() => window.felt.length)
    await page.goto('./')
    await playAnyMove(page)
    await link(page, 'Settings').click()
    await page.getByRole('switch', { name: 'Vibration' }).click()
    expect(await felt()).toBe(0)
    await link(page, 'Back to the game').click()
    await playAnyMove(page)
    await expect.poll(felt).toBeGreaterThan(0)
  })
})
