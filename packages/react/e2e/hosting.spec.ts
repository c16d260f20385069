// The board in its host's box, colour scheme and dialog.
import { expectAccessible } from './axe.js'
import { click, expect, maze, show, style, test } from './host.js'

const boxOf = (page, selector) => page.locator(selector).boundingBox()

/** How far the grid, the figures and the buttons reach out of the host's box, in pixels. */
const overflowOf = (page) =>
  page.evaluate(() => {
    const box = document.getElementById('host').getBoundingClientRect()
    const parts = window.all('.lines-frame, [role=grid], dd, button')
    const beyond = parts.flatMap((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect()
      return [box.left - left, box.top - top, right - box.right, bottom - box.bottom]
    })
    return Math.round(Math.max(0, ...beyond))
  })

test('a board that fits its box plays, and its end panel fits too', async ({ page }) => {
  await style(page, '#host { width: 320px; height: 340px }')
  await show(page, { ...maze, rules: { turnLimit: 1 }, fit: 'contain' })
  await click(page, 'a1 c1')
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible()
  await expect.poll(() => overflowOf(page)).toBe(0)
})

test('in a box with no height of its own it fills the width, and in a tiny one it scrolls', async ({
  page,
}) => {
  await style(page, '#host { width: 400px }')
  await show(page, { ...maze, fit: 'contain' })
  expect((await boxOf(page, '.lines-frame')).width).toBeCloseTo(400, 0)
  await style(page, '#host { height: 60px }')
  await expect(page.locator('[data-layout]')).toHaveCSS('overflow-y', 'auto')
  expect((await boxOf(page, '[data-layout]')).height).toBe(60)
})

test('theme="inherit" follows the page’s scheme as it changes, whatever the system’s is @element', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await show(page, { ...maze, theme: 'inherit' })
  const lightness = () =>
    page
      .locator('.lines-card')
      .evaluate((card) => Number(/[\d.]+/.exec(getComputedStyle(card).backgroundColor)))
  for (const scheme of ['', 'dark', 'light']) {
    await page.evaluate((scheme) => (document.documentElement.style.colorScheme = scheme), scheme)
    expect((await lightness()) < 0.5, scheme).toBe(scheme === 'dark')
    await expectAccessible(page, '#host')
  }
})

test('a dialog that listens in the capture phase gets only the Escape that the board has no use for @element', async ({
  page,
}) => {
  await show(page)
  await page.evaluate(() => {
    window.closings = 0
    document.getElementById('host').role = 'dialog'
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && window.closings++, true)
  })
  await click(page, 'a1 c1 c1')
  await page.keyboard.press('Escape')
  await expect(page.locator('[aria-selected=true]')).toHaveCount(0)
  await page.getByRole('button', { name: 'New game' }).click()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect(await page.evaluate(() => window.closings)).toBe(0)
  await page.keyboard.press('Escape')
  expect(await page.evaluate(() => window.closings)).toBe(1)
})

test('readOnly does not change the board’s height', async ({ page }) => {
  await show(page)
  const playable = await boxOf(page, '.lines-board')
  await page.evaluate(() => window.root.unmount())
  await show(page, { ...maze, readOnly: true })
  await expect(page.getByRole('button')).toHaveCount(0)
  expect(await boxOf(page, '.lines-board')).toEqual(playable)
})

test('a host’s bare words over a finished game stand on a card', async ({ page }) => {
  for (const tag of ['', 'p']) {
    await page.evaluate(
      ([maze, tag]) => {
        window.root?.unmount()
        const renderGameOver = () => (tag ? window.h(tag, null, 'Thanks') : 'Thanks')
        window.mount({ ...maze, rules: { turnLimit: 1 }, renderGameOver })
      },
      [maze, tag],
    )
    await click(page, 'a1 c1')
    await expect(page.getByText('Thanks')).toHaveCSS('background-color', 'rgb(255, 255, 255)')
  }
})
