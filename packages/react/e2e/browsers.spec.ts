import { cell, click, expect, maze, show, test } from './host.js'

for (const theme of ['light', 'retro'])
  test(`Chrome's automatic dark mode leaves ${theme} as it is`, async ({ page }) => {
    await show(page, {
      seed: 1,
      rules: { colorCount: 8 },
      board: `gborpcys${'/........'.repeat(7)}`,
      theme,
    })
    const paint = () => cell(page, 'g1').screenshot({ animations: 'disabled' })
    const before = await paint()
    await page.emulateMedia({ colorScheme: 'dark' })
    const session = await page.context().newCDPSession(page)
    await session.send('Emulation.setAutoDarkModeOverride', { enabled: true })
    expect((await paint()).equals(before)).toBe(true)
  })

test('text still changes after the browser has translated the page @element', async ({ page }) => {
  const translate = () =>
    page.evaluate(() => {
      for (const element of window.all('.lines-board :not(font)'))
        for (const text of [...element.childNodes].filter((node) => node instanceof Text))
          text.replaceWith(
            Object.assign(document.createElement('font'), { textContent: text.data }),
          )
    })
  await show(page)
  await translate()
  await click(page, 'c5 e6')
  await expect(page.locator('[data-stat=score] dd')).toHaveText('5')
  await page.getByRole('button', { name: 'New game' }).click()
  await translate()
  await page.getByRole('button', { name: 'Keep playing' }).click()
  await expect(page.getByRole('button')).toHaveText(['Undo', 'New game'])
})

test('a board that is portalled into an iframe animates', async ({ page }) => {
  const rolls = await page.evaluate(async (maze) => {
    const { body } = document.body.appendChild(document.createElement('iframe')).contentDocument
    const { store } = window.mount(maze, undefined, (board) => window.createPortal(board, body))
    const rollsOn = (name) =>
      body.querySelector(`[data-cell=${name}] .lines-piece`).getAnimations().length
    window.flushSync(() => store.getState().makeMove({ from: 0, to: 2 }))
    const first = rollsOn('a1')
    await new Promise((arrived) =>
      new MutationObserver(arrived).observe(body, {
        subtree: true,
        attributeFilter: ['data-color'],
      }),
    )
    return [first, rollsOn('c1')]
  }, maze)
  // The opening ball is still growing as it sets off.
  expect(rolls).toEqual([2, 1])
})

for (const [theme, colorScheme, panel] of [
  ['auto', 'light', 'rgb(255, 255, 255)'],
  ['auto', 'dark', 'rgb(22, 27, 39)'],
  ['light', 'dark', 'rgb(255, 255, 255)'],
  ['dark', 'light', 'rgb(22, 27, 39)'],
])
  test(`${theme} on a ${colorScheme} system needs no newer CSS or JavaScript`, async ({ page }) => {
    await page.route('**/page.css', async (route) => {
      const css = await (await route.fetch()).text()
      const body = css.replace(/light-dark\(|\bround\(|:has\(|subgrid/g, 'unknown-$&')
      await route.fulfill({ contentType: 'text/css', body })
    })
    await page.addInitScript(() => {
      for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with'])
        Reflect.deleteProperty(Array.prototype, name)
      delete Object.groupBy
      delete Promise.withResolvers
      delete Element.prototype.currentCSSZoom
    })
    await page.emulateMedia({ colorScheme })
    await page.reload()
    await show(page, { ...maze, theme })
    await expect(page.getByRole('grid')).toHaveCSS('background-color', panel)
    const gap = await cell(page, 'h1').evaluate(
      (empty) => getComputedStyle(empty, '::before').marginLeft,
    )
    expect(parseFloat(gap)).toBeGreaterThan(1)
    await click(page, 'c5 e6')
    await expect(page.locator('[data-stat=score] dd')).toHaveText('5')
  })
