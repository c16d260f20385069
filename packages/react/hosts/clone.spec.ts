import { expect } from '@playwright/test'
import { checkout, problemsOf, test } from './install.js'

test('`npm start` plays in a fresh clone, where nothing is built', async ({ outside, page }) => {
  const problems = problemsOf(page)
  const clone = outside.folder('clone', checkout)
  const url = await clone.serve('BROWSER=none npm start -- --port $PORT')
  await page.goto(url)
  await expect(page.getByRole('row').first()).toHaveCSS('display', 'flex')

  // Each of these needs a worker.
  await page.getByRole('button', { name: 'Hint' }).click()
  await page.locator('[data-mark=hint]').waitFor()
  await page.goto(`${url}#/puzzle/practice`)
  await page.waitForURL(/L2-/)
  expect(problems).toEqual([])
})
