// A failed request is an error in the console, so these tests do without the usual check for one.
import { formatGame } from '@lines/core'
import { expect, test } from '@playwright/test'
import { finishedGames } from '../../../packages/game/test/games.js'
import { button, expectBoard, link, sendText, storedDocuments } from './demo.js'

/** Keeps the files that match from arriving, until the function that it returns is called. */
async function holdBack(page, pattern) {
  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route(pattern, (route) => released.then(() => route.continue()))
  return release
}

test('a view that fails to load says whether games are saved, and leads back to the game', async ({
  page,
}) => {
  await page.route('**/SettingsPage*', (route) => route.abort())
  await page.goto('./')
  await link(page, 'Settings').click()
  await expect(page.getByText('Your games are saved.')).toBeVisible()

  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Denied', 'SecurityError')
    }
  })
  await page.goto('about:blank')
  await page.goto('./#/classic')
  await page.getByRole('button', { name: 'Dismiss' }).click()
  await link(page, 'Settings').click()
  await expect(page.getByText('a reload would lose it')).toBeVisible()

  await page.unrouteAll()
  await link(page, 'Back to the game').last().click()
  await expect(page.getByRole('grid')).toBeVisible()
  await link(page, 'Settings').click()
  await expect(page.getByLabel('Retro')).toBeVisible()
})

for (const [how, retry] of Object.entries({
  'when the player asks': (page) => button(page, 'Try again').click(),
  'when the browser is back online': (page) =>
    page.evaluate(() => dispatchEvent(new Event('online'))),
}))
  test(`a view that failed to load is fetched again ${how}`, async ({ page }) => {
    // Not the view's own file, but one that it imports.
    let requests = 0
    await page.route('**/Dialog-*', (route) => (++requests < 3 ? route.abort() : route.continue()))
    await page.goto('./#/settings')
    for (const failures of [1, 2]) {
      await expect(async () => {
        expect(requests).toBe(failures)
        await expect(page.getByRole('heading', { name: 'Lines' })).toBeFocused({ timeout: 100 })
      }).toPass()
      await page.getByRole('heading').blur()
      await retry(page)
    }
    await expect(page.getByLabel('Retro')).toBeVisible()
    expect(requests).toBe(3)
  })

test('a part that fails to load leaves the board in play, and a hint can be asked for again', async ({
  page,
}) => {
  await page.route(/\/(Stars|HintText)-/, (route) => route.abort())
  await page.goto('./#/sprint')
  await button(page, 'Hint').click()
  await expect(page.locator('.lg-reason')).toContainText('could not be opened')
  await page.unrouteAll()
  await button(page, 'Hint').click()
  await expect(page.locator('[data-mark=hint]')).toHaveCount(1)
})

test('a game whose words did not load opens when the browser is back online', async ({ page }) => {
  await page.route('**/assets/en-*', (route) => route.abort())
  await page.goto('./')
  await expect(page.getByText('Lines could not be loaded.')).toBeVisible()
  await page.unrouteAll()
  await page.evaluate(() => dispatchEvent(new Event('online')))
  await expect(page.getByRole('grid')).toBeVisible()
  await expect(page.getByRole('alert')).toBeEmpty()
})

test('a language that fails to load says so, and loads when it is chosen again', async ({
  page,
}) => {
  await page.route('**/vi-*', (route) => route.abort())
  await page.goto('./#/settings')
  await page.getByRole('combobox').selectOption('vi')
  await expect(page.getByRole('alert')).toContainText('Tiếng Việt could not be loaded')
  await page.unrouteAll()
  await page.getByRole('combobox').selectOption('en')
  await page.getByRole('combobox').selectOption('vi')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cài đặt')
})

for (const how of ['paste', 'drop'])
  test(`a record opens from a ${how} that comes before the first screen`, async ({ page }) => {
    const [game] = finishedGames(1)
    const release = await holdBack(page, '**/assets/en-*')
    await page.goto('./', { waitUntil: 'domcontentloaded' })
    await sendText(page, how, formatGame(game))
    release()
    await expectBoard(page, game)
  })

test('a view that opens while a language is on its way changes to it with the rest', async ({
  page,
}) => {
  await page.goto('./#/settings')
  const release = await holdBack(page, '**/assets/vi-*')
  await page.getByRole('combobox').selectOption('vi')
  await page.goto('./#/puzzles')
  await expect(page.getByRole('heading', { name: 'Two steps' })).toBeVisible()
  release()
  await expect(page.getByRole('heading', { name: 'Câu đố', exact: true })).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Hai bước' })).toBeVisible()
})

test('a page that is ready late does not lead the player away from the next one', async ({
  page,
}) => {
  const [makePuzzle, loadSettings] = [
    await holdBack(page, '**/generator-*'),
    await holdBack(page, '**/SettingsPage*'),
  ]
  await page.goto('./#/puzzle/practice')
  await page.getByRole('progressbar').waitFor()
  await page.goto('./#/settings')
  makePuzzle()
  await expect
    .poll(async () => (await storedDocuments(page)).some(({ id }) => id.startsWith('puzzle/')))
    .toBe(true)
  loadSettings()
  await expect(page.getByLabel('Retro')).toBeVisible()
})
