import { stages } from '@lines/puzzles/journey'
import { solved, wonStage } from '../../../packages/game/test/documents.js'
import { audit } from '../../../packages/react/e2e/axe.js'
import { expect, link, playMoves, storeDocuments, test, winFirstStage } from './demo.js'

const ending = (page) => page.getByRole('group', { name: 'Game over' })

test('a newcomer finds the Journey, wins a stage, and sees its stars after a reload', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await page.goto('./')
  await page.getByRole('link', { name: /^Modes/ }).click()
  await page.getByRole('link', { name: /^Journey/ }).click()
  await expect(page.locator('.lg-stop a')).toHaveCount(2)
  await winFirstStage(page)
  await expect(page.locator('.lg-teach')).toContainText('Line up five')
  await audit(page)
  await ending(page).getByRole('link', { name: 'Map' }).click()
  await page.reload()
  await expect(page.getByRole('img', { name: '3 of 180 stars' })).toBeVisible()
  await expect(page.locator('[aria-current=step]')).toContainText('2')
})

test('the first stage of every chapter is won through the screen', async ({ page }) => {
  for (const stage of stages.filter(({ id }) => id.endsWith('-1')).slice(1)) {
    await page.goto(`./#/stage/${stage.id}`)
    await expect(ending(page)).toHaveCount(0)
    await playMoves(page, solved(stage))
    await expect(ending(page)).toContainText('Perfect!')
  }
})

for (const [width, height] of [
  [320, 568],
  [1280, 720],
])
  test(`the map opens on the next stage, ${width} px wide`, async ({ page }) => {
    await page.setViewportSize({ width, height })
    await storeDocuments(
      page,
      stages.slice(0, 44).map((stage, i) => wonStage(stage, i + 1)),
    )
    await page.goto('./#/journey')
    const next = page.locator('[aria-current=step]')
    await expect(next).toHaveAttribute('href', `#/stage/${stages[44].id}`)
    await expect(next).toBeInViewport({ ratio: 1 })
    await expect(next.locator('.lg-picture:not(.lg-blank)')).toBeVisible()
  })

test('a hint on a stage costs the third star at once', async ({ page }) => {
  await page.goto('./#/stage/marks-1')
  const inReach = page.locator('.lg-in-reach .lg-stars')
  await expect(inReach).toHaveAttribute('aria-label', '3 of 3 stars.')
  await page.getByRole('button', { name: 'Hint' }).click()
  await expect(page.locator('[data-mark=hint]')).toHaveCount(1)
  await expect(inReach).toHaveAttribute('aria-label', '2 of 3 stars.')
})

test('a player who never opens the Journey does not load its stages', async ({ page }) => {
  const scripts = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()))
  const hasStages = async () =>
    (await Promise.all(scripts)).some((text) => /\.mmmmm\.\s/.test(text))
  for (const title of ['Standard', 'Modes', 'Daily', 'Today']) {
    await page.goto(`./#/${title.toLowerCase()}`)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title)
  }
  await page.getByText('Start the Journey').waitFor()
  expect(await hasStages()).toBe(false)
  await link(page, 'Journey').click()
  await page.locator('.lg-stop').first().waitFor()
  expect(await hasStages()).toBe(true)
})
