// A failed request is an error in the console, so these tests do without the usual check for one.
import { expect, test } from '@playwright/test'
import { link } from './demo.js'

test('a view that fails to load says whether games are saved, and loads on the way back', async ({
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
  await link(page, 'Settings').click()
  await expect(page.getByLabel('Retro')).toBeVisible()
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
  await expect(page.getByRole('heading')).toHaveText('Cài đặt')
})
