import {
  cell,
  centre,
  click,
  cutTexts,
  elementIf,
  expect,
  maze,
  roundTheWall,
  settled,
  show,
  style,
  test,
  traceRoll,
  turn,
} from './host.js'

const parents = {
  scaled: '#host { width: 800px; scale: 0.55; transform-origin: 0 0 }',
  translated: '#host { width: 400px; transform: translate(133px, 41px) }',
  rotated: '#host { width: 380px; margin: 60px 200px; rotate: 33deg }',
  zoomed: '#host { width: 250px; zoom: 1.5 }',
  scrolled:
    '#host { width: 400px; height: 450px; overflow: auto } .lines-board { margin: 900px 0 }',
  modal: 'dialog { width: 400px }',
  'right-to-left': '#host { width: 400px }',
}

for (const [name, css] of Object.entries(parents))
  test(`in a ${name} parent, a click, a roll and a drag land where they belong${elementIf(name === 'right-to-left')}`, async ({
    page,
  }) => {
    await style(page, css)
    await page.evaluate((name) => {
      if (name === 'right-to-left') document.dir = 'rtl'
      if (name !== 'modal') return
      const dialog = document.body.appendChild(document.createElement('dialog'))
      dialog.append(document.getElementById('host'))
      dialog.showModal()
    }, name)
    await show(page)
    const { visited, miss } = await traceRoll(page, 'a1-c1')
    expect(visited).toBe(roundTheWall)
    expect(miss).toBeLessThan(2)

    await page.evaluate(() => window.store.getState().undo())
    await cell(page, 'd4').evaluate((element) => element.scrollIntoView({ block: 'center' }))
    const [from, to] = [await centre(cell(page, 'a1')), await centre(cell(page, 'g6'))]
    await page.mouse.move(from.x, from.y)
    await page.mouse.down()
    await page.mouse.move(to.x + 5, to.y - 4, { steps: 4 })
    const ball = cell(page, 'a1').locator('.lines-piece > *')
    const gap = async () => {
      const { x, y } = await centre(ball)
      return Math.hypot(x - to.x - 5, y - to.y + 4)
    }
    await expect.poll(gap).toBeLessThan(2)
    await page.mouse.up()
    await expect(cell(page, 'g6')).toHaveAttribute('data-color', 'purple')

    await page.evaluate(() => window.store.getState().undo())
    await click(page, 'c5 e6')
    await expect(page.locator('[data-stat=score] dd')).toHaveText('5')
  })

test('right to left, the arrow keys agree with the screen @element', async ({ page }) => {
  await page.evaluate(() => (document.dir = 'rtl'))
  await show(page)
  await cell(page, 'c3').press('ArrowRight')
  expect((await centre(page.locator('[data-cell]:focus'))).x).toBeGreaterThan(
    (await centre(cell(page, 'c3'))).x,
  )
})

// The element is one more box, which matters where it is a flex or grid item.
for (const css of [
  'display: flex',
  'display: flex; flex-direction: column; align-items: center',
  'display: grid; place-items: center',
  'display: grid; grid-template-columns: 1fr 1fr',
  'display: inline-block',
  'float: left',
  'position: absolute',
  'width: 200px',
  'width: 200px; display: flex',
  'width: 2000px',
])
  test(`under { ${css} } cells are square, and nothing overflows${elementIf(/flex|grid/.test(css))}`, async ({
    page,
  }) => {
    await style(page, `#host { ${css} }`)
    for (const rules of ['levels', { width: 26, height: 5 }]) {
      await show(page, { rules })
      const box = await cell(page, 'b2').boundingBox()
      expect(box.width).toBeGreaterThan(5)
      expect(box.height).toBeCloseTo(box.width, 1)
      const spills = await page.evaluate(() =>
        window.all('#host, .lines-frame, .lines-hud').map((at) => at.scrollWidth - at.clientWidth),
      )
      expect(spills).toEqual([0, 0, 0])
      await page.evaluate(() => window.root.unmount())
    }
  })

test('moves under display: none play, and show when the board does', async ({ page }) => {
  await show(page)
  await click(page, 'a1 c1')
  await page.evaluate(async () => {
    document.getElementById('host').hidden = true
    for (const at of [63, 7, 63, 63, 34, 44])
      await window.flushSync(() => window.store.getState().pick(at))
    document.getElementById('host').hidden = false
  })
  await settled(page)
  expect(await turn(page)).toBe(2)
  await expect(cell(page, 'c1').locator('[data-ball]')).toBeVisible()
})

test('in a shadow root a turn plays, and the document is left alone', async ({ page }) => {
  await page.evaluate(async (maze) => {
    const shadow = document.getElementById('host').attachShadow({ mode: 'open' })
    const sheet = document.querySelector('link[rel=stylesheet]')
    await new Promise((loaded) => (shadow.appendChild(sheet).onload = loaded))
    window.touched = []
    new MutationObserver(() => window.touched.push('nodes')).observe(document, {
      childList: true,
      subtree: true,
    })
    for (const method of [
      'querySelector',
      'querySelectorAll',
      'getElementById',
      'getElementsByClassName',
    ])
      document[method] = () => window.touched.push(method)
    for (const target of [window, document])
      target.addEventListener = (type) => type.startsWith('key') && window.touched.push(type)
    window.mount(maze, shadow.appendChild(document.createElement('div')))
  }, maze)
  const [from, to] = [await centre(cell(page, 'c5')), await centre(cell(page, 'e6'))]
  for (const { x, y } of [from, to]) await page.mouse.click(x, y)
  await expect(page.locator('[data-stat=score] dd')).toHaveText('5')
  await settled(page)
  expect(await page.evaluate(() => window.touched)).toEqual([])
})

test("a host's class and variables restyle it without !important", async ({ page }) => {
  await page.evaluate(() => {
    const before = Object.assign(document.createElement('style'), {
      textContent: `.mine { width: 300px; --lines-red: rgb(1, 2, 3); --lines-panel: rgb(4, 5, 6) }
        .mine .lines-cell { cursor: crosshair } .mine .lines-button { font-weight: 100 }`,
    })
    document.head.prepend(before)
  })
  await show(page, { ...maze, className: 'mine' })
  await expect(page.locator('.lines-frame')).toHaveCSS('width', '282px')
  await expect(page.getByRole('grid')).toHaveCSS('background-color', 'rgb(4, 5, 6)')
  await expect(cell(page, 'c5')).toHaveCSS('cursor', 'crosshair')
  await expect(cell(page, 'c5').locator('[data-ball]')).toHaveCSS(
    'background-image',
    /rgb\(1, 2, 3\)/,
  )
  await expect(page.getByRole('button').first()).toHaveCSS('font-weight', '100')
})

for (const width of [320, 350, 400])
  test(`${width} px wide, no label of a game with levels is cut short`, async ({ page }) => {
    await style(page, `#host { width: ${width}px }`)
    await page.evaluate(() => void window.mount({ rules: 'levels' }))
    const labels = page.locator('.lines-label')
    await expect(labels).toHaveCount(5)
    expect(await cutTexts(labels)).toEqual([])
  })

const german = {
  score: 'Punktestand',
  level: 'Stufe',
  next: 'Als Nächstes',
  movesLeft: 'Verbleibende Züge',
  best: 'Bestleistung',
}

for (const [width, messages] of [
  [200, {}],
  [359, german],
])
  test(`${width} px wide, labels wrap and the figures stay on one line`, async ({ page }) => {
    await style(page, `#host { width: ${width}px }`)
    await show(page, { rules: 'levels', messages })
    expect(await cutTexts(page.locator('.lines-label, .lines-hud'))).toEqual([])
    const tops = await page
      .locator('.lines-value')
      .evaluateAll((all) => all.map((value) => value.getBoundingClientRect().top))
    expect(Math.max(...tops) - Math.min(...tops)).toBeLessThan(1)
  })

for (const rules of [{}, { width: 26, height: 3 }])
  test(`on a phone, the end panel of ${JSON.stringify(rules)} is low, and above the buttons`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 375, height: 667 })
    await show(page, { rules, seed: 1 })
    await page.evaluate(() => {
      for (let state; !(state = window.store.getState()).game.position.over;)
        state.makeMove(window.core.legalMoves(state.game.position)[0])
    })
    const panel = await page.getByRole('group').boundingBox()
    expect(panel.height).toBeLessThan(80)
    expect(panel.y + panel.height).toBeLessThan(
      (await page.locator('.lines-controls').boundingBox()).y,
    )
    expect(await page.getByRole('button', { name: 'Put aside' }).boundingBox()).toMatchObject({
      width: 44,
      height: 44,
    })
  })
