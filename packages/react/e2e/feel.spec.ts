import { cell, click, crowded, expect, maze, settled, show, style, test } from './host.js'

/** Pictures of cells, as text to compare. */
async function picturesOf(page, names) {
  const pictures = []
  for (const name of names) pictures.push((await cell(page, name).screenshot()).toString('base64'))
  return pictures
}

test('each trace of the last turn shows, and a host can switch it off', async ({ page }) => {
  await show(page, { ...maze, motion: 'none' })
  await click(page, 'a1 c1')
  await page.mouse.move(0, 0)
  const fresh = await page.locator('[data-last=new]').first().getAttribute('data-cell')
  const names = ['a1', 'c1', fresh]
  const marked = await picturesOf(page, names)
  await style(page, '#host { --lines-last-move: transparent; --lines-new-ball: transparent }')
  const switchedOff = await picturesOf(page, names)
  for (const picture of marked) expect(switchedOff).not.toContain(picture)
})

test('rising points have the colour of their balls, made light enough to read', async ({
  page,
}) => {
  // So slow that the points stay for the whole test.
  await page.evaluate((props) => void window.mount(props), { ...maze, speed: 0.001 })
  await click(page, 'c5 e6')
  const points = page.locator('.lines-points')
  await style(page, '#host { --lines-red: oklch(0.9 0.1 100) }')
  await expect(points).toHaveCSS('color', 'oklch(0.9 0.1 100)')
  await style(page, '#host { --lines-red: oklch(0.2 0.1 260) }')
  await expect(points).toHaveCSS('color', 'oklch(0.68 0.1 260)')
})

const shapes = { plain: {}, shaped: { map: `${'......../'.repeat(7)}.......x` } }

for (const [shape, rules] of Object.entries(shapes))
  for (const [motion, fades] of Object.entries({ full: ['opacity'], none: [] }))
    test(`motion ${motion}: a ${shape} board grows more tense, and comes to rest`, async ({
      page,
    }) => {
      await show(page, { ...crowded, rules, motion })
      await page.evaluate(() => {
        window.fades = []
        addEventListener('transitionrun', ({ propertyName }) => window.fades.push(propertyName))
      })
      await click(page, 'c1 d1')
      await expect(page.getByRole('grid')).toHaveAttribute('data-tension', '3')
      await settled(page)
      await expect.poll(() => page.evaluate(() => window.animations().length)).toBe(0)
      expect(await page.evaluate(() => [...new Set(window.fades)])).toEqual(fades)
    })
