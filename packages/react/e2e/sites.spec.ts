// The board under other sites' style sheets, and under the settings of those who play it.
import { cell, click, elementIf, expect, maze, show, style, test } from './host.js'
import { expectReadableInForcedColors, expectSameOnEverySite, noDurations } from './sites.js'

// A dark system under a light page is the hardest case.
test.use({ colorScheme: 'dark' })
test.beforeEach(({ page }) => style(page, '#host { width: 480px }'))

async function expectUnharmed(page, selector = '#host > *') {
  const root = page.locator(selector).first()
  await page.mouse.move(0, 0)
  await expectSameOnEverySite(page, root)
  await expectReadableInForcedColors(page, root)
}

for (const fit of ['width', 'contain'])
  test(`with fit="${fit}", a goal, the question and an ending look the same on every site${elementIf(fit === 'contain')}`, async ({
    page,
  }) => {
    await style(page, `#host { width: ${fit === 'width' ? 560 : 360}px; height: 500px }`)
    await show(page, { ...maze, rules: { goal: { score: 5 } }, fit, motion: 'none' })
    await click(page, 'a1 c1')
    await page.getByRole('button', { name: 'New game' }).click()
    await expectUnharmed(page)
    await page.keyboard.press('Escape')
    await page.getByRole('button', { name: 'Undo' }).click()
    await click(page, 'c5 e6')
    await page.getByRole('button', { name: 'Play again' }).focus()
    await expectUnharmed(page)
  })

test('the replay, the scoreboard and the separate parts look the same on every site', async ({
  page,
}) => {
  await page.goto('/parts')
  await style(page, '#host { width: 480px }')
  await page.evaluate(() => window.showParts())
  await page.getByRole('slider').press('End')
  await page.getByRole('slider').blur()
  await expect(page.locator('.lines-caption')).toBeVisible()
  await expectUnharmed(page, '#parts')
})

test('notices can be read in forced colours, and where a site has reset every duration', async ({
  page,
}) => {
  await page.clock.install()
  await style(page, noDurations)
  await show(page, { ...maze, rules: { movesPerLevel: 1 } })
  await page.clock.pauseAt(Date.now() + 60_000)
  for (const [picks, notice] of [
    ['h8 h1', '.lines-blocked'],
    ['a1 c1', '.lines-banner'],
  ]) {
    await click(page, picks)
    await page.locator(notice).evaluate((at) => at.getAnimations().map((each) => each.finish()))
    await expect(page.locator(notice)).toHaveCSS('opacity', '1')
    await expectReadableInForcedColors(page, page.locator('#host > *'))
  }
})

test('with no durations, the last move’s second Enter does not press a host’s button', async ({
  page,
}) => {
  await page.clock.install()
  await style(page, noDurations)
  await page.evaluate((maze) => {
    window.presses = 0
    const onClick = () => window.presses++
    const renderGameOver = () => window.h('button', { autoFocus: true, onClick }, 'Again')
    window.mount({ ...maze, rules: { turnLimit: 1 }, renderGameOver })
  }, maze)
  await page.clock.pauseAt(Date.now() + 60_000)
  await cell(page, 'a1').press('Enter')
  await cell(page, 'c1').press('Enter')
  await expect(page.getByText('Again')).toBeFocused()
  await expect(page.locator('.lines-over')).toHaveCSS('opacity', '1')
  await page.keyboard.press('Enter')
  expect(await page.evaluate(() => window.presses)).toBe(0)
  await page.clock.runFor(1000)
  await page.keyboard.press('Enter')
  expect(await page.evaluate(() => window.presses)).toBe(1)
})

const sizeOf = (locator) =>
  locator.first().evaluate((element) => parseFloat(getComputedStyle(element).fontSize))

test('under a small root font, a player’s own larger default still enlarges the text', async ({
  page,
  context,
}) => {
  await style(page, 'html { font-size: 62.5% }')
  await show(page)
  const session = await context.newCDPSession(page)
  await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } })
  await expect.poll(() => sizeOf(page.locator('.lines-label'))).toBe(16.5)
  expect((await page.getByRole('button').first().boundingBox()).height).toBe(66)
})

test('crowded labels keep their size, and all the words grow with a 4K board', async ({ page }) => {
  await style(page, '#host { width: 280px }')
  await show(page, { rules: { preset: 'levels', turnLimit: 50, seconds: 60 } })
  expect(await sizeOf(page.locator('.lines-label'))).toBe(11)
  await page.evaluate(() => window.root.unmount())

  await page.setViewportSize({ width: 3840, height: 2160 })
  await style(page, '#host { width: auto }')
  await show(page)
  for (const words of ['.lines-label', '.lines-value', '.lines-button', '.lines-rules'])
    expect(await sizeOf(page.locator(words)), words).toBeGreaterThan(20)
  expect((await page.locator('.lines-frame').boundingBox()).height).toBeLessThanOrEqual(2160)
})
