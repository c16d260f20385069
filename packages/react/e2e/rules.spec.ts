import { click, cutTexts, expect, maze, show, test } from './host.js'

test('every rule at once fits the narrowest phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  const rules = { goal: { score: 1000 }, turnLimit: 1000, seconds: 86_400, passing: true }
  await show(page, { seed: 'narrow', rules: { ...rules, movesPerLevel: 20 } })
  expect(await cutTexts(page.locator('html, .lines-hud, .lines-stat, dd, button'))).toEqual([])
  const bottoms = await page
    .locator('dd')
    .evaluateAll((all) => all.map((each) => Math.round(each.getBoundingClientRect().bottom)))
  expect([bottoms.length, new Set(bottoms).size]).toEqual([8, 2])
})

test('a reload keeps the time that was used since the last move @element', async ({ page }) => {
  const props = { ...maze, rules: { seconds: 600 }, storageKey: 'timed' }
  const secondsLeft = () => page.evaluate(() => window.store.getState().secondsLeft)
  await show(page, props)
  await click(page, 'c5 e6')
  await expect.poll(secondsLeft).toBeLessThan(599)
  await page.reload()
  const used = await page.evaluate(() => window.lines.readLinesSave('timed').games[0].secondsUsed)
  expect(used).toBeGreaterThanOrEqual(2)
  await show(page, props)
  expect(await secondsLeft()).toBeLessThan(599)
})

test('a double click on Pass gives up one turn', async ({ page }) => {
  await show(page, { ...maze, rules: { passing: true, turnLimit: 9 } })
  await page.getByRole('button', { name: 'Pass' }).dblclick()
  await expect(page.locator('[data-stat=turnsLeft] dd')).toHaveText('8')
})
