import { expectAccessible } from './axe.js'
import { cell, click, crowded, elementIf, expect, maze, show, style, test } from './host.js'

const everyColor = {
  rules: { colorCount: 8, preview: 'cells' },
  seed: 1,
  board: `gborpcys${'/........'.repeat(7)}`,
}

/** A screenshot's pixels as relative luminances, which is what greyscale leaves. */
async function luminances(page, clip) {
  const bytes = [...(await page.screenshot({ clip, animations: 'disabled' }))]
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
    context.drawImage(image, 0, 0)
    const { data } = context.getImageData(0, 0, image.width, image.height)
    const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4)
    return Array.from(
      { length: data.length / 4 },
      (_, i) =>
        0.2126 * linear(data[4 * i]) +
        0.7152 * linear(data[4 * i + 1]) +
        0.0722 * linear(data[4 * i + 2]),
    )
  }, bytes)
}

const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05)

/** Expects 3:1 with an empty cell somewhere along each cell's middle, between two fractions of its width. */
async function expectToStandOut(page, names, from, to) {
  const strip = async (at, start, end) => {
    const { x, y, width, height } = await cell(page, at).boundingBox()
    return luminances(page, {
      x: x + width * start,
      y: y + height * 0.45,
      width: width * (end - start),
      height: 1,
    })
  }
  const empty = await page.locator('[aria-label$=empty]').last().getAttribute('data-cell')
  const [ground] = await strip(empty, 0.5, 0.6)
  for (const name of names.split(' ')) {
    const contrasts = (await strip(name, from, to)).map((value) => contrast(value, ground))
    expect(Math.max(...contrasts), name).toBeGreaterThan(3)
  }
}

const looks = [
  ['light', {}],
  ['dark', {}],
  ['retro', {}],
  ['auto', { forcedColors: 'active' }],
  ['auto', { forcedColors: 'active', colorScheme: 'dark' }],
]

test.use({ deviceScaleFactor: 2, viewport: { width: 640, height: 900 } })

for (const [theme, media] of looks) {
  const name = `${theme} ${Object.values(media).join(' ')}`

  test(`${name}: balls, selection and focus have 3:1 contrast${elementIf(theme === 'light')}`, async ({
    page,
  }) => {
    await page.emulateMedia(media)
    await show(page, { ...everyColor, theme, motion: 'none' })
    // The strip stops short of the symbol and the highlight.
    await expectToStandOut(page, 'a1 b1 c1 d1 e1 f1 g1 h1', 0.11, 0.3)
    await click(page, 'c1')
    await expectToStandOut(page, 'c1', 0, 0.09)
    await page.keyboard.press('Escape')
    await page.keyboard.press('ArrowDown')
    await expectToStandOut(page, 'c2', -0.04, 0.01)
  })

  test(`${name}: the hatching of a cell that is out of reach has 3:1 contrast`, async ({
    page,
  }) => {
    await page.emulateMedia(media)
    await show(page, { ...maze, theme, motion: 'none' })
    await click(page, 'h8')
    const { x, y, width } = await cell(page, 'e3').boundingBox()
    const across = await luminances(page, { x: x + 10, y: y + 30, width: width - 20, height: 1 })
    expect(contrast(Math.min(...across), Math.max(...across))).toBeGreaterThan(3)
  })

  test(`${name}: a tension shows at the grid's edge, and not through a hatching`, async ({
    page,
  }) => {
    await page.emulateMedia(media)
    await show(page, { ...crowded, theme, motion: 'none' })
    await click(page, 'c1')
    const { x, y, width } = await cell(page, 'h8').boundingBox()
    const look = async () => ({
      edge: await luminances(page, { x: x + width, y: y + 30, width: 12, height: 1 }),
      hatching: await luminances(page, { x: x + 10, y: y + 30, width: width - 20, height: 1 }),
    })
    const tense = await look()
    await style(page, '#host { --lines-tension: transparent }')
    const calm = await look()
    const changes = tense.edge.map((value, i) => contrast(value, calm.edge[i]))
    expect(Math.max(...changes)).toBeGreaterThan(1.5)
    expect(tense.hatching).toEqual(calm.hatching)
  })

  test(`${name}: each tone has its own shape, at 3:1 contrast beside a ball`, async ({ page }) => {
    await page.emulateMedia(media)
    const highlights = ['good', 'bad', 'neutral'].map((tone, i) => ({ cells: [i], tone }))
    await show(page, { ...everyColor, theme, motion: 'none', highlights })
    const box = await page.locator('[aria-label$=empty]').last().boundingBox()
    const [ground] = await luminances(page, { x: box.x + 30, y: box.y + 30, width: 1, height: 1 })
    /** How much is drawn at the middle of a cell's left side, and by its top left corner. */
    async function shapeOf(at) {
      const { x, y, width } = await cell(page, at).boundingBox()
      const inkedShare = async (left, top, height) => {
        const clip = { x: x + width * left, y: y + width * top, width: 1, height: width * height }
        const pixels = await luminances(page, clip)
        return pixels.filter((value) => contrast(value, ground) > 3).length / pixels.length
      }
      return { side: await inkedShare(0.065, 0.4, 0.2), corner: await inkedShare(0.2, 0.05, 0.04) }
    }
    const [ring, dashes, corners] = [await shapeOf('a1'), await shapeOf('b1'), await shapeOf('c1')]
    expect(ring.side).toBeGreaterThan(0.9)
    expect(dashes.side).toBeGreaterThan(0.2)
    expect(dashes.side).toBeLessThan(0.9)
    expect(corners.side).toBe(0)
    expect(corners.corner).toBeGreaterThan(0.5)
  })

  test(`${name}: axe finds nothing, in play or at the end${elementIf(theme === 'light')}`, async ({
    page,
  }) => {
    await page.emulateMedia(media)
    await show(page, {
      ...maze,
      rules: { movesPerLevel: 100, preview: 'cells', spawn: 20 },
      theme,
      motion: 'none',
    })
    await click(page, 'h8 h1')
    await expectAccessible(page, '#host')
    await page.evaluate(() => {
      for (let state; !(state = window.store.getState()).game.position.over;)
        state.makeMove(window.core.legalMoves(state.game.position)[0])
    })
    await page.getByRole('group').waitFor()
    await expectAccessible(page, '#host')
  })
}

test('each colour has a shape of its own, on previews too and under forced colours', async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' })
  await show(page, everyColor)
  const balls = await page.locator('[data-ball]').evaluateAll((balls) =>
    balls.map((ball) => {
      const { clipPath, width, backgroundColor } = getComputedStyle(ball, '::after')
      return { color: ball.dataset.ball, clipPath, width: parseFloat(width), backgroundColor }
    }),
  )
  expect(balls).toHaveLength(8 + 3 + 3)
  expect(new Set(balls.map((ball) => ball.clipPath)).size).toBe(8)
  expect(new Set(balls.map((ball) => ball.color + ball.clipPath)).size).toBe(8)
  expect(new Set(balls.map((ball) => ball.backgroundColor)).size).toBe(2)
  expect(Math.min(...balls.map((ball) => ball.width))).toBeGreaterThan(8)
})

test('at 200% text size on a phone, nothing overflows', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  await page.addStyleTag({ content: 'html { font-size: 200% }' })
  await show(page, { rules: 'levels' })
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
})

test('on a phone, the coordinates of 26 by 26 are 9px high and move nothing', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  const boxes = () =>
    page
      .locator('[role=grid], [data-cell]')
      .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())).join())
  const props = { rules: { width: 26, height: 26 }, seed: 1 }
  await show(page, props)
  const before = await boxes()
  await page.evaluate(() => window.root.unmount())
  await show(page, { ...props, coordinates: true, highlights: [{ cells: [0, 30] }] })
  expect(await boxes()).toBe(before)
  const written = (name, part) =>
    cell(page, name)
      .locator('.lines-coordinates')
      .evaluate((element, part) => {
        const { content, fontSize } = getComputedStyle(element, part)
        return `${content} ${fontSize}`
      }, part)
  expect(await written('z1', '::before')).toBe('"z" 9px')
  expect(await written('a26', '::after')).toBe('"26" 9px')
})
