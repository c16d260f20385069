import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createGame, makeMove, publicView } from '@lines/core'
import { blocksOf } from 'lines-testing/docs'
import { cell, click, expect, maze, settled, test } from '../../react/e2e/host.js'
import { open, script } from './site.js'

const board = (attributes = '', children = '') =>
  `<lines-board seed="maze" board="${maze.board}" ${attributes}>${children}</lines-board>`

const set = (element, properties) =>
  element.evaluate((element, properties) => void Object.assign(element, properties), properties)
const score = (page) => page.locator('[data-stat=score] dd')

/** Records the types of the element's events that reach the document. */
async function listen(page, types) {
  await page.addInitScript((types) => {
    window.heard = []
    for (const type of types)
      document.addEventListener(type, ({ detail }) => window.heard.push({ type, detail }))
  }, types)
  return () => page.evaluate(() => window.heard)
}

test('with a `game` it has no store, and reports moves unless it is read-only', async ({
  page,
}) => {
  const heard = await listen(page, ['lines-move', 'lines-turn', 'lines-error'])
  const element = await open(page, script + board('storage-key="k"'))
  const game = createGame({ ...maze, rules: { goal: { score: 5 } } })
  const move = { from: 34, to: 44 }
  await set(element, { game: { code: 'busy' } })
  await expect(page.getByRole('alert')).toContainText('"game" property: It has no position.')
  await set(element, { game: publicView(game) })
  await click(page, 'c5 e6')
  expect(await heard()).toMatchObject([
    { type: 'lines-error', detail: { attribute: 'game' } },
    { type: 'lines-move', detail: { move, game: { position: { turn: 0 } } } },
  ])
  expect(await element.evaluate(({ store }) => store)).toBeNull()
  await set(element, { readOnly: true, game: publicView(makeMove(game, move)) })
  await expect(page.getByRole('group', { name: 'Goal reached' })).toBeVisible()
  await set(element, { game: null })
  await expect(score(page)).toHaveText('0')
})

for (const [name, scripts] of Object.entries({
  'a classic script': script,
  'a module': '<script type="module" src="lines-element.js"></script>',
  'a script that is loaded twice': script + script,
}))
  test(`${name} plays to the end under default-src 'self'`, async ({ page }) => {
    const heard = await listen(page, ['lines-turn', 'lines-end', 'lines-error'])
    await open(page, scripts + board('rules="turnLimit=1"'))
    await expect(page.locator('.lines-cell').first()).toHaveCSS('display', 'flex')
    await cell(page, 'c5').dragTo(cell(page, 'e6'))
    await expect(page.getByRole('group')).toContainText('5')
    expect(await heard()).toMatchObject([
      { type: 'lines-turn', detail: { move: { from: 34, to: 44 } } },
      { type: 'lines-end', detail: { game: { position: { score: 5 } } } },
    ])
  })

test('each look follows its attribute, and the game goes on', async ({ page }) => {
  const element = await open(page, script + board())
  await click(page, 'c5 e6')
  for (const [name, text, selector, count] of [
    ['theme', 'retro', '.lines-board > [data-theme=retro]', 1],
    ['fit', 'contain', '[data-fit=contain]', 1],
    ['motion', 'none', '.lines-board > [data-motion=none]', 1],
    ['coordinates', '', '[data-cell=a1] .lines-coordinates', 1],
    ['highlights', 'good: d1 e1', '[data-highlight=good]', 2],
    ['hint', 'a1-c1', '[data-mark=hint]', 1],
    ['aria-label', 'Puzzle 7', '[role=grid][aria-label="Puzzle 7"]', 1],
    ['symbols', 'false', '.lines-symbol', 0],
    ['controls', 'undo', 'button', 1],
    ['read-only', '', '[aria-readonly=true]', 1],
    ['paused', '', '.lines-paused', 1],
    ['explain', 'false', '.lines-rules', 0],
    ['hud', 'false', '[data-stat]', 0],
  ]) {
    await expect(page.locator(selector), name).not.toHaveCount(count)
    await element.evaluate((element, pair) => element.setAttribute(...pair), [name, text])
    await expect(page.locator(selector), name).toHaveCount(count)
    await element.evaluate((element, name) => element.removeAttribute(name), name)
  }
  await expect(score(page)).toHaveText('5')
})

test('other options start a game, and the first comes back from the save', async ({ page }) => {
  const element = await open(page, script + board('storage-key="k"'))
  await click(page, 'c5 e6')
  await set(element, { rules: 'classic width=12', board: null })
  await expect(page.getByRole('gridcell')).toHaveCount(12 * 9)
  await set(element, { rules: { width: 5, height: 6 } })
  await expect(page.getByRole('gridcell')).toHaveCount(5 * 6)
  await set(element, { rules: null, board: maze.board })
  await expect(score(page)).toHaveText('5')
  await set(element, { seed: 'another' })
  await expect(score(page)).toHaveText('0')
  await page.reload()
  await expect(score(page)).toHaveText('5')
  await set(element, { storageKey: 'another' })
  await expect(score(page)).toHaveText('0')
})

test('a bad attribute is named in place of the board, and loses no game', async ({ page }) => {
  const heard = await listen(page, ['lines-error'])
  const element = await open(page, script + board('rules="width=99"'))
  await expect(page.getByRole('alert')).toHaveText(/"rules" attribute: .*width.*3.*26/)
  expect(await element.evaluate((element) => element.store)).toBeNull()
  await set(element, { rules: null })
  await click(page, 'c5 e6')

  await set(element, { theme: 'drak' })
  await expect(page.getByRole('alert')).toHaveText(blocksOf('docs/element.md', 'text')[0].trim())
  await expect(page.getByRole('grid')).toHaveCount(0)
  await set(element, { theme: '<b>x</b>' })
  await expect(page.getByRole('alert')).toContainText('"<b>x</b>"')
  await set(element, { theme: 'dark' })
  await expect(score(page)).toHaveText('5')
  expect((await heard()).map(({ detail }) => detail.attribute)).toEqual(['rules', 'theme', 'theme'])
})

test('a storage that a framework turned into text is named, until it is set', async ({ page }) => {
  const element = await open(page, script + board('storage-key="k" storage="[object Object]"'))
  await expect(page.getByRole('alert')).toHaveText(/"storage" attribute: An object became text/)
  await element.evaluate((element) => void (element.storage = sessionStorage))
  await expect(score(page)).toHaveText('0')
})

test('secret rules draw a seed, keep their game, and refuse a short seed', async ({ page }) => {
  const element = await open(page, `${script}<lines-board rules="secret=true"></lines-board>`)
  const seed = () => element.evaluate(({ store }) => store.getState().game.start.seed)
  const drawn = await seed()
  expect(drawn).toMatch(/^[\da-f]{64}$/)
  await set(element, { theme: 'dark' })
  expect(await seed()).toBe(drawn)
  await set(element, { seed: 'short' })
  await expect(page.getByRole('alert')).toHaveText(/"seed" attribute: .*64/)
})

test('CSS variables reach inside, from the element and from an ancestor', async ({ page }) => {
  const element = await open(page, script + board())
  await element.evaluate((element) => {
    element.style.setProperty('--lines-max-width', '300px')
    document.body.style.setProperty('--lines-panel', 'rgb(4, 5, 6)')
  })
  await expect(page.getByRole('grid')).toHaveCSS('background-color', 'rgb(4, 5, 6)')
  expect((await page.locator('.lines-frame').boundingBox()).width).toBe(300)
})

test('it keeps its game when it is moved, put back, or taken into an iframe', async ({ page }) => {
  const element = await open(page, `${script}${board()}<aside></aside><iframe></iframe>`)
  await click(page, 'c5 e6')
  await element.evaluate(async (element) => {
    document.querySelector('aside').append(element)
    await new Promise((done) => setTimeout(done))
    element.remove()
    await new Promise((done) => setTimeout(done))
    document.body.prepend(element)
  })
  await settled(page)
  await expect(score(page)).toHaveText('5')

  await element.evaluate((element) => window.frames[0].document.body.append(element))
  const frame = page.frameLocator('iframe')
  await expect(frame.locator('.lines-cell').first()).toHaveCSS('display', 'flex')
  await click(frame, 'a1 c1')
  await expect(cell(frame, 'c1')).toHaveAttribute('data-color', 'purple')
  await expect(score(frame)).toHaveText('5')
})

test('it draws in a frame that has navigated since it was last there', async ({ page }) => {
  const element = await (await open(page, `${script}${board()}<iframe></iframe>`)).elementHandle()
  const frame = page.frameLocator('iframe')
  for (const next of ['<p>Second', '<p>Third']) {
    await element.evaluate((element) => window.frames[0].document.body.append(element))
    await expect(frame.locator('.lines-cell').first()).toHaveCSS('display', 'flex')
    await element.evaluate((element, srcdoc) => {
      document.body.prepend(element)
      const iframe = Object.assign(document.querySelector('iframe'), { srcdoc })
      return new Promise((done) => (iframe.onload = () => done()))
    }, next)
  }
})

test('its clock stands still off the page', async ({ page }) => {
  await page.clock.install()
  const element = await (await open(page, script + board('rules="seconds=60"'))).elementHandle()
  const isOver = () => element.evaluate((element) => element.store.getState().game.position.over)
  await click(page, 'c5 e6')
  await element.evaluate((element) => element.remove())
  await page.clock.runFor(90_000)
  await element.evaluate((element) => document.body.append(element))
  await page.clock.runFor(1000)
  expect(await isOver()).toBe(false)
  await page.clock.runFor(60_000)
  expect(await isOver()).toBe(true)
})

test('properties that were set before the script loaded take effect', async ({ page }) => {
  const element = await open(page, '<lines-board></lines-board>')
  await set(element, { rules: 'classic', messages: { score: 'Points' } })
  await page.addScriptTag({ url: 'lines-element.js' })
  await expect(page.getByRole('gridcell')).toHaveCount(81)
  await expect(page.locator('[data-stat=score] dt')).toHaveText('Points')
})

test('it follows the nearest lang, whose script may come first', async ({ page }) => {
  const element = await open(page, `<script src="locales/ru.js"></script>${script}${board()}`)
  const label = page.locator('[data-stat=score] dt')
  await page.evaluate(() => (document.documentElement.lang = 'ru-RU'))
  await expect(label).toHaveText('Счёт')
  await set(element, { lang: 'de' })
  await expect(page.locator('.lines-board')).toHaveAttribute('lang', 'en')
  await element.evaluate((element) => element.constructor.addLanguage('de', { score: 'Punkte' }))
  await expect(label).toHaveText('Punkte')
})

test('it follows a lang in each shadow root around it', async ({ page }) => {
  await open(page, `<script src="locales/ru.js"></script>${script}<div></div>`)
  await page.evaluate(() => {
    const outer = document.querySelector('div').attachShadow({ mode: 'open' })
    outer.innerHTML = '<section><div></div></section>'
    const inner = outer.querySelector('div').attachShadow({ mode: 'open' })
    inner.innerHTML = '<article><lines-board></lines-board></article>'
  })
  const label = page.locator('[data-stat=score] dt')
  await expect(label).toHaveText('Score')
  await set(page.locator('section'), { lang: 'ru' })
  await expect(label).toHaveText('Счёт')
  await set(page.locator('article'), { lang: 'en' })
  await expect(label).toHaveText('Score')
})

test('a word that is undefined stays in the language of the page', async ({ page }) => {
  const element = await open(page, `<script src="locales/ru.js"></script>${script}${board()}`)
  await set(element, { lang: 'ru', messages: { score: undefined, undo: 'Back' } })
  await expect(page.getByRole('button', { name: 'Back' })).toBeVisible()
  await expect(page.locator('[data-stat=score] dt')).toHaveText('Счёт')
})

test('a flag that is turned off leaves no attribute for a selector to match', async ({ page }) => {
  const element = await open(page, script + board('read-only paused coordinates'))
  await set(element, { readOnly: false, paused: false, coordinates: 'false', hud: false })
  await expect(page.locator('lines-board:is([read-only], [paused], [coordinates])')).toHaveCount(0)
  await expect(element).toHaveAttribute('hud', 'false')
})

test('a child in the slot game-over is the end panel', async ({ page }) => {
  const children = '<p slot="game-over">Well done</p>'
  await open(page, script + board('rules="turnLimit=1"', children))
  await expect(page.getByText('Well done')).toBeHidden()
  await click(page, 'c5 e6')
  await expect(page.getByText('Well done')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Play again' })).toHaveCount(0)
})

test('a blank end panel draws no veil, until its text is written', async ({ page }) => {
  const element = await open(page, script + board('rules="turnLimit=1"'))
  await click(page, 'c5 e6')
  const veil = page.locator('.lines-over')
  for (const [innerHTML, count] of [
    ['<p slot="game-over"></p>', 0],
    ['<canvas slot="game-over"></canvas>', 1],
    ['<p slot="game-over" hidden>Not yet</p>', 0],
    ['<p slot="game-over"></p><p slot="game-over">Second</p>', 1],
    ['<div slot="game-over" class="card"> <b> </b> </div>', 0],
  ]) {
    await set(element, { innerHTML })
    await expect(veil, innerHTML).toHaveCount(count)
  }
  await page.locator('b').evaluate((bold) => void (bold.firstChild.data = 'LINES10'))
  await expect(page.getByText('LINES10')).toBeVisible()
})

test('a page styles each part', async ({ page }) => {
  await page.goto('/')
  await page.evaluate(
    (maze) => window.mount({ ...maze, rules: { turnLimit: 1 } }).then(() => {}),
    maze,
  )
  await click(page, 'c5 e6')
  for (const part of [
    'grid',
    'cell',
    'ball green',
    'hud',
    'stat score',
    'button',
    'panel',
    'rules',
  ]) {
    await page.addStyleTag({ content: `lines-board::part(${part}) { outline-offset: 7px }` })
    await expect(page.locator(`[part="${part}"]`).first(), part).toHaveCSS('outline-offset', '7px')
  }
})

test('the fruit page has under 30 lines, and its sentences name the fruit', async ({ page }) => {
  const path = resolve('examples/html/fruit.html')
  expect(readFileSync(path, 'utf8').split('\n').length).toBeLessThan(30)
  await page.goto(pathToFileURL(path).href)
  await set(page.locator('lines-board'), {
    rules: 'colorCount=4',
    board: `......../`.repeat(4) + '..r...../rrrr..../......../g.......',
  })
  await click(page, 'c5 e6')
  await expect(page.getByRole('status')).toContainText('Cleared 5 cherries')
  await expect(cell(page, 'a8').locator('[data-ball]')).toHaveCSS('background-image', /svg/)
})
