import { encodeGame } from '@lines/core'
import { finishedGame, finishedGames } from '../../../packages/game/test/games.js'
import {
  button,
  entries,
  expect,
  link,
  onNextBoard,
  playAnyMove,
  stat,
  test,
  withScores,
} from './demo.js'

for (const sandbox of ['allow-scripts allow-same-origin', 'allow-scripts'])
  test(`every question can be answered in a frame with sandbox="${sandbox}"`, async ({ page }) => {
    await page.route('**/frame.html', (route) =>
      route.fulfill({
        contentType: 'text/html',
        body: `<iframe sandbox="${sandbox}" src="main.html#/custom" width="700" height="680"></iframe>`,
      }),
    )
    await page.goto('./frame.html')
    const game = page.frameLocator('iframe')
    await game.getByLabel('Columns').press('Enter')
    if (!sandbox.includes('origin')) await button(game, 'Dismiss').click()
    await playAnyMove(game)
    await button(game, 'New game').click()
    await button(game, 'Abandon').click()
    await expect(button(game, 'Bring back')).toBeVisible()
    await link(game, 'Settings').click()
    await button(game, 'Start afresh').click()
    await button(game, 'Cancel').click()
    await expect(game.getByRole('dialog')).toHaveCount(0)
  })

test('the way back from a replay finds the scores as they were, and Space pauses it on arrival', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 500 })
  await withScores(page, finishedGames(14))
  await button(page, 'Show more').click()
  const last = page.locator('.lg-scoreboard a').nth(12)
  await last.scrollIntoViewIfNeeded()
  const scrollTop = () => page.locator('.lg-scroller').evaluate((box) => box.scrollTop)
  const before = await scrollTop()
  expect(before).toBeGreaterThan(100)
  await last.click()

  await expect(button(page, 'Pause')).toBeVisible()
  await page.keyboard.press('Space')
  await expect(button(page, 'Play')).toBeVisible()
  await link(page, 'Settings').click()
  await link(page, 'Back').click()
  await expect(page).toHaveURL(/#\/watch\//)
  await page.getByRole('grid').waitFor()
  await link(page, 'Back').click()
  await expect(last).toBeInViewport()
  expect(await scrollTop()).toBe(before)
})

test('a page has the focus and hears keys from the moment that it is drawn', async ({ page }) => {
  await withScores(page, finishedGames(1))
  await onNextBoard(page, () => {
    window.focused = document.activeElement.localName
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }))
  })
  await entries(page).getByRole('link').click()
  await expect(button(page, 'Play')).toBeVisible()
  expect(await page.evaluate(() => window.focused)).toBe('h1')
})

test('stepping through a review changes the address once the steps stop', async ({ page }) => {
  const path = `review/${encodeGame(finishedGame('steps'))}`
  await page.goto(`./#/${path}/1`)
  await button(page, 'Step forward').evaluate(async (step) => {
    window.changes = 0
    addEventListener('hashchange', () => window.changes++)
    for (let i = 0; i < 15; i++) {
      step.click()
      await new Promise(requestAnimationFrame)
    }
  })
  await expect(page).toHaveURL(new RegExp(`${path}/16$`))
  await expect(stat(page, 'last')).toHaveText('16')
  expect(await page.evaluate(() => window.changes)).toBeLessThan(15)
})

test('filling in the bare address does not undo a move to another one', async ({ page }) => {
  // The address changes once the first page is drawn, and before that page has acted on it.
  await page.addInitScript(() =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[role=grid]')) return
      observer.disconnect()
      location.hash = '#/settings'
    }).observe(document, { childList: true, subtree: true }),
  )
  await page.goto('./')
  await expect(page.getByLabel('Retro')).toBeVisible()
  await expect(page).toHaveURL(/#\/settings$/)
})
