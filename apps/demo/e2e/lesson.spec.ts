import { seek } from '@lines/core'
import { audit } from '../../../packages/react/e2e/axe.js'
import { exampleOf, steps } from '../../../packages/game/src/lesson/steps.js'
import { finishedGames } from '../../../packages/game/test/games.js'
import {
  button,
  expect,
  expectBoard,
  forgetAll,
  link,
  openWith,
  playMoves,
  test,
  withScores,
} from './demo.js'

const [game] = finishedGames(1)
const prompt = (page) => page.locator('.lg-lesson-prompt')
const offer = (page) => page.locator('.lg-first-line a')

test('a newcomer sees what to do on the first screen of any phone', async ({ page }) => {
  await page.addInitScript(() => (localStorage['lines:settings'] = '{"version":1,"language":"ru"}'))
  await page.goto('./')
  for (const [width, height] of [
    [320, 480],
    [320, 568],
    [375, 553],
    [390, 664],
    [568, 320],
    [1366, 768],
  ]) {
    await page.setViewportSize({ width, height })
    await expect(page.locator('.lg-first-line p').first()).toBeInViewport({ ratio: 1 })
    await offer(page).click({ trial: true })
    await page.locator('.lg-controls button:enabled').last().click({ trial: true })
  }
})

test('someone who has finished a game, or skipped the lesson, gets no offer', async ({ page }) => {
  await page.goto('./')
  await offer(page).click()
  await link(page, 'Skip the lesson').click()
  await expect(page.getByText('The endless game')).toBeVisible()
  await expect(link(page, 'Learn to play')).toHaveCount(1)

  await forgetAll(page)
  await page.goto('./')
  await expect(offer(page)).toBeVisible()
  await withScores(page, [game])
  await page.goto('./#/standard')
  await expect(page.getByText('The endless game')).toBeVisible()
  await expect(offer(page)).toBeHidden()
})

test('the lesson plays by keyboard, and leaves the game in progress alone', async ({ page }) => {
  await openWith(page, seek(game, 5))
  await offer(page).click()
  await page.locator('.lg-lesson-prompt').waitFor()
  await page.locator('[role=grid] [tabindex="0"]').focus()
  for (const step of steps) {
    const { from, to } = exampleOf(step)
    for (const cell of [from, to]) {
      const right = Array(cell % 5).fill('ArrowRight')
      const down = Array(Math.floor(cell / 5)).fill('ArrowDown')
      for (const key of ['Control+Home', ...right, ...down, 'Enter']) await page.keyboard.press(key)
    }
    await expect(page.locator('.lg-controls .lines-primary')).toBeFocused()
    await page.keyboard.press('Enter')
  }
  await expectBoard(page, seek(game, 5))
  await expect(offer(page)).toHaveCount(0)
})

for (const theme of ['light', 'dark', 'retro'])
  test(`a wrong move is taken back, and a right one shown, in the ${theme} theme`, async ({
    page,
  }) => {
    await page.addInitScript(
      (theme) => (localStorage['lines:settings'] = JSON.stringify({ version: 1, theme })),
      theme,
    )
    await page.goto('./#/lesson')
    await playMoves(page, steps[0].start, [exampleOf(steps[0])])
    await button(page, 'Continue').click()
    await playMoves(page, steps[1].start, [{ from: 0, to: 1 }])
    await expect(prompt(page)).toContainText('Not quite.')
    await expect(page.locator('[data-mark=hint]')).toBeVisible()
    await expectBoard(page, steps[1].start)
    await audit(page)
  })
