import { cell, centre, click, elementIf, expect, show, test, turn } from './host.js'

const button = (page, name) => page.getByRole('button', { name })

/** Its last move is c2-c3, in the middle of the board. */
const lastMove = {
  rules: { width: 5, height: 5, colorCount: 8 },
  seed: 'end',
  board: 'gbrgb/brygo/rg.br/gbrgb/brgbo',
}

for (const motion of ['full', 'reduced', 'none'])
  test(`with ${motion} motion, a double click on the last move presses nothing in a panel${elementIf(motion !== 'reduced')}`, async ({
    page,
  }) => {
    await page.evaluate(
      (props) => {
        window.presses = 0
        const style = { width: '100%', height: '100%', pointerEvents: 'auto' }
        const onClick = () => window.presses++
        window.mount({
          ...props,
          renderGameOver: () => window.h('button', { style, onClick }, 'Mine'),
        })
      },
      { ...lastMove, motion },
    )
    await click(page, 'c2')
    await cell(page, 'c3').dblclick({ delay: 40 })
    expect([await turn(page), await page.evaluate(() => window.presses)]).toEqual([1, 0])
    await button(page, 'Mine').click()
    expect(await page.evaluate(() => window.presses)).toBe(1)
  })

for (const controls of [{}, { undo: false }])
  test(`with ${JSON.stringify(controls)}, a double click on New game only asks, and nothing shifts${elementIf('undo' in controls)}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 640 })
    await show(page, { ...lastMove, board: `r....${'/.....'.repeat(4)}`, controls })
    await click(page, 'a1 b1')
    const frame = () => page.locator('.lines-frame').boundingBox()
    const before = await frame()
    await button(page, 'New game').dblclick()
    await expect(page.getByRole('alert')).toBeVisible()
    expect([await turn(page), await frame()]).toEqual([1, before])
    await button(page, 'Start over').press('Enter')
    expect(await turn(page)).toBe(0)
  })

test('no button moves when Redo appears', async ({ page }) => {
  await show(page)
  await click(page, 'a1 c1')
  const boxes = () =>
    Promise.all(['Undo', 'New game'].map((name) => button(page, name).boundingBox()))
  await button(page, 'Undo').scrollIntoViewIfNeeded()
  const before = await boxes()
  await button(page, 'Undo').click()
  await expect(button(page, 'Redo')).toBeVisible()
  expect(await boxes()).toEqual(before)
})

const interruptions = {
  'a lost release': async (page, at) => {
    const session = await page.context().newCDPSession(page)
    await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...at, buttons: 0 })
  },
  'a context menu': (page) => cell(page, 'c5').dispatchEvent('contextmenu'),
  'lost capture': (page) => cell(page, 'c5').evaluate((held) => held.releasePointerCapture(1)),
  "the window's blur": (page) => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
  "the cell's blur": (page) => cell(page, 'c5').blur(),
  Escape: (page) => page.keyboard.press('Escape'),
  'a new position': (page) =>
    page.evaluate(() => window.store.getState().makeMove({ from: 0, to: 8 })),
}

for (const [name, interrupt] of Object.entries(interruptions))
  test(`${name} cancels a drag @element`, async ({ page }) => {
    await show(page)
    const [from, to] = [await centre(cell(page, 'c5')), await centre(cell(page, 'f3'))]
    const ball = () => centre(cell(page, 'c5').locator('.lines-piece'))
    await page.mouse.move(from.x, from.y)
    await page.mouse.down()
    await page.mouse.move(to.x, to.y, { steps: 4 })
    await expect.poll(async () => (await ball()).x).toBeGreaterThan(from.x + 100)
    await interrupt(page, { x: to.x + 1, y: to.y })
    await page.mouse.move(to.x + 3, to.y)
    await expect.poll(ball).toEqual(from)
    await page.mouse.up()
    await expect(cell(page, 'c5')).toHaveAttribute('data-color', 'red')
  })

test('a ball is dragged as usual while the whole page is selected @element', async ({ page }) => {
  await show(page)
  await page.keyboard.press('ControlOrMeta+a')
  const [from, to] = [await centre(cell(page, 'c5')), await centre(cell(page, 'e6'))]
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  await page.mouse.move(to.x, to.y, { steps: 12 })
  await page.mouse.up()
  await expect.poll(() => turn(page)).toBe(1)
})
