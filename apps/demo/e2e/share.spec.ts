import { encodeGame } from '@lines/core'
import { finishedGames } from '../../../packages/game/test/games.js'
import { button, expect, test } from './demo.js'

const word = encodeGame(finishedGames(1)[0])

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } })

/** Shares a replay through a stand-in for the system's sheet, and returns the text that it got. */
async function shareFrom(page, address, errorName?) {
  await page.addInitScript((errorName) => {
    navigator.share = async ({ text }) => {
      window.shared = text
      if (errorName) throw new DOMException('No.', errorName)
    }
  }, errorName)
  await page.goto(`${address}#/game/${word}`)
  await button(page, 'Share').tap()
  return page.evaluate(() => window.shared)
}

for (const [what, errorName] of [['accepts'], ['is cancelled', 'AbortError']])
  test(`a share sheet that ${what} needs no notice`, async ({ page, baseURL }) => {
    expect(await shareFrom(page, './?ref=chat', errorName)).toBe(`${baseURL}#/game/${word}`)
    await expect(page.getByRole('alert')).toBeEmpty()
  })

test('a share sheet that fails leaves the text to copy', async ({ page }) => {
  const text = await shareFrom(page, './', 'NotAllowedError')
  await expect(page.getByRole('alert').getByRole('textbox')).toHaveValue(text)
})

test('main.html shares the bare record, and never the player’s folder', async ({ page }) => {
  expect(await shareFrom(page, new URL('../dist/main.html', import.meta.url).href)).toBe(word)
})
