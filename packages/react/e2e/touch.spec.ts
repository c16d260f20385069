import { cell, centre, elementIf, expect, show, style, test, turn } from './host.js'

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } })

/** Puts a finger down on the first point, draws it through the others, and ends with `end`. */
async function finger(page, points, end = 'touchEnd') {
  const session = await page.context().newCDPSession(page)
  for (const [i, point] of points.entries())
    await session.send('Input.dispatchTouchEvent', {
      type: i ? 'touchMove' : 'touchStart',
      touchPoints: [point],
    })
  await session.send('Input.dispatchTouchEvent', { type: end, touchPoints: [] })
}

async function stroke(page, from, to) {
  const [a, b] = [await centre(cell(page, from)), await centre(cell(page, to))]
  return Array.from({ length: 9 }, (_, i) => ({
    x: a.x + ((b.x - a.x) * i) / 8,
    y: a.y + ((b.y - a.y) * i) / 8,
  }))
}

test.beforeEach(async ({ page }) => {
  await style(page, 'main { height: 3000px }')
  await show(page)
})

test('two taps with 5 px of jitter are one move @element', async ({ page }) => {
  for (const name of ['a1', 'c1']) {
    const { x, y } = await centre(cell(page, name))
    await finger(page, [
      { x, y },
      { x: x + 3, y: y + 4 },
    ])
    await expect(cell(page, name)).toHaveAttribute('data-color', 'purple')
  }
  expect(await turn(page)).toBe(1)
})

test('a drag moves a ball and does not scroll @element', async ({ page }) => {
  await finger(page, await stroke(page, 'c5', 'f1'))
  await expect(cell(page, 'f1')).toHaveAttribute('data-color', 'red')
  expect(await page.evaluate(() => scrollY)).toBe(0)
})

test('a swipe from an empty cell scrolls the page, even with a ball selected', async ({ page }) => {
  await cell(page, 'c5').tap()
  await finger(page, await stroke(page, 'e8', 'e1'))
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100)
  expect(await turn(page)).toBe(0)
})

for (const [name, end, to] of [
  ['cancelled', 'touchCancel', 'f1'],
  ['dropped on a ball', 'touchEnd', 'b1'],
])
  test(`a drag that is ${name} moves nothing, and the ball goes home${elementIf(name === 'cancelled')}`, async ({
    page,
  }) => {
    await finger(page, await stroke(page, 'c5', to), end)
    await expect
      .poll(() => centre(cell(page, 'c5').locator('.lines-piece')))
      .toEqual(await centre(cell(page, 'c5')))
    expect(await turn(page)).toBe(0)
  })
