import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { formatCell } from '@lines/core'
import { stages } from '@lines/puzzles/journey'
import { blocksOf } from 'lines-testing/docs'
import { audit } from '../../react/e2e/axe.js'
import { click, expect, test } from '../../react/e2e/host.js'
import { open, script as boardScript } from './site.js'

// The project's own header would be refused by another origin.
test.use({ reducedMotion: 'reduce', extraHTTPHeaders: {} })

// With a query, as a site writes it to get past a cache.
const script = '<script type="module" src="lines-game.js?v=2"></script>'
const heading = (page) => page.getByRole('heading', { level: 1 })
const link = (page, name) => page.getByRole('link', { name, exact: true })
const set = (element, properties) =>
  element.evaluate((element, properties) => void Object.assign(element, properties), properties)

async function listen(page, type) {
  await page.addInitScript((type) => {
    window[type] = []
    document.addEventListener(type, ({ detail }) => window[type].push(detail))
  }, type)
  return () => page.evaluate((type) => window[type], type)
}

async function winFirstStage(page) {
  const [{ options, solution }] = stages
  await page.locator('[aria-current=step]').click()
  for (const { from, to } of solution)
    await click(page, [from, to].map((cell) => formatCell(options.rules, cell)).join(' '))
  await expect(page.locator('.lines-panel')).toBeVisible()
}

async function expectBothWorkers(page, element) {
  await page.getByRole('button', { name: 'Hint' }).click()
  await expect(page.locator('[data-mark=target]')).toBeVisible()
  await set(element, { path: 'puzzle/practice' })
  await expect(element).toHaveAttribute('path', /^puzzle\/L2-/)
}

test("the manual's two lines play a stage in German, and keep its stars", async ({ page }) => {
  const events = await listen(page, 'lines-event')
  const [documented] = blocksOf('docs/element.md', 'html')
  const element = await open(page, `<main>${documented}</main>`)
  await expect(page.locator('.lines-game')).toHaveAttribute('lang', 'de')
  await winFirstStage(page)
  await expect(element).toHaveAttribute('path', `stage/${stages[0].id}`)
  await expect(page).toHaveURL(/\/site\/$/)
  const types = (await events()).map(({ type }) => type)
  expect(types).toEqual(expect.arrayContaining(['title', 'start', 'end']))
  await audit(page)

  await page.reload()
  await expect(page.getByText('3 / 180')).toBeVisible()
  await set(element, { storageKey: 'another' })
  await expect(page.getByText('0 / 180')).toBeVisible()
})

test('it loads its pages and both workers when they are used, beside a board', async ({ page }) => {
  const files = []
  page.on('request', (request) => files.push(request.url()))
  await open(page, `${script}${boardScript}<lines-game></lines-game><lines-board hud="false">`)
  await expect(page.getByRole('grid')).toHaveCount(2)
  expect(files.filter((file) => /worker|Page-|\/de-/.test(file))).toEqual([])
  await expectBothWorkers(page, page.locator('lines-game'))
})

test('its files may come from another origin, as from a CDN', async ({ page }) => {
  const cdn = createServer(async ({ url }, response) => {
    const headers = { 'content-type': 'text/javascript', 'access-control-allow-origin': '*' }
    response.writeHead(200, headers).end(await readFile(join(import.meta.dirname, '../dist', url)))
  })
  await once(cdn.listen(0, '127.0.0.1'), 'listening')
  try {
    const src = `http://127.0.0.1:${cdn.address().port}/lines-game.js`
    await page.setContent(`<script type="module" src="${src}"></script><lines-game></lines-game>`)
    await expectBothWorkers(page, page.locator('lines-game'))
  } finally {
    cdn.close()
  }
})

test('a host hears of each path, and may refuse it or give another', async ({ page }) => {
  const asked = await listen(page, 'lines-navigate')
  const element = await open(page, `${script}<lines-game default-path="standard"></lines-game>`)
  await element.evaluate((element) => {
    element.hrefFor = (path) => `/games/${path}`
    element.addEventListener('lines-navigate', (event) => {
      if (event.detail.path === 'puzzles') event.preventDefault()
      if (event.detail.path === 'daily') element.path = 'achievements'
    })
  })
  await expect(link(page, 'Journey')).toHaveAttribute('href', '/games/journey')
  await link(page, 'Puzzles').click()
  expect(await asked()).toEqual([{ path: 'puzzles', replace: false }])
  await expect(element).toHaveJSProperty('path', null)
  await link(page, 'Journey').click()
  await expect(heading(page)).toHaveText('Journey')
  await link(page, 'Daily').click()
  await expect(heading(page)).toHaveText('Achievements')

  await set(element, { path: '' })
  await expect(element).toHaveAttribute('path', 'standard')
  expect((await asked()).at(-1)).toEqual({ path: 'standard', replace: true })
})

test('it takes properties before its script, and a profile that the script makes', async ({
  page,
}) => {
  const element = await open(page, '<lines-game></lines-game>')
  await set(element, {
    modes: [{ name: 'summer', title: 'Summer', rules: 'turnLimit=20' }],
    features: { journey: false },
    messages: { hint: 'Help me' },
    theme: 'retro',
  })
  await element.evaluate(async (element) => {
    const { createProfile } = await import('/site/lines-game.js')
    element.profile = createProfile()
    element.profile.set('language', 'fr')
  })
  await expect(page.locator('.lines-game[data-theme=retro][lang=fr]')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Help me' })).toBeVisible()
  await expect(page.locator('[data-stat=turnsLeft] dd')).toHaveText('20')
  await expect(page.locator('[href="#/journey"]')).toHaveCount(0)
})

test("a board with the game's profile and one of its modes plays that mode's game", async ({
  page,
}) => {
  await open(page, `${boardScript}<lines-board mode="standard"></lines-board><lines-game>`)
  await page.evaluate(async () => {
    const { createProfile } = await import('/site/lines-game.js')
    const profile = createProfile()
    for (const tag of document.querySelectorAll('lines-board, lines-game')) tag.profile = profile
  })
  await page.getByRole('button', { name: 'Hint' }).click()
  await page.locator('[data-mark=target]').click()
  await expect(page.locator('lines-board [data-cell][data-color]')).toHaveCount(6)
})

test('a bad attribute is shown and reported, until it is corrected', async ({ page }) => {
  const errors = await listen(page, 'lines-error')
  const element = await open(page, `${script}<lines-game modes="standard dayly"></lines-game>`)
  const message = /^<lines-game> cannot use its "modes" attribute: "dayly" is not a built-in mode/
  await expect(page.getByRole('alert')).toHaveText(message)
  expect(await errors()).toMatchObject([{ code: 'bad-attribute', attribute: 'modes' }])
  await set(element, { modes: 'standard daily' })
  await expect(page.getByRole('grid')).toBeVisible()
})

test('it fills the box that a page gives it, and keeps its page when it is put back', async ({
  page,
}) => {
  const element = await open(page, `${script}<lines-game path="blitz"></lines-game>`)
  const game = page.locator('.lines-game')
  expect((await game.boundingBox()).height).toBe(page.viewportSize().height)
  await element.evaluate(({ style }) => (style.cssText = 'height: auto; aspect-ratio: 4'))
  expect(await game.boundingBox()).toEqual(await element.boundingBox())
  await element.evaluate(({ style }) => (style.cssText = ''))

  await link(page, 'Journey').click()
  await expect(heading(page)).toHaveText('Journey')
  const drawnOffPage = await element.evaluate(async (element) => {
    element.remove()
    await Promise.resolve()
    const count = element.shadowRoot.childElementCount
    document.body.append(element)
    return count
  })
  expect(drawnOffPage).toBe(0)
  await expect(heading(page)).toHaveText('Journey')
})

test('as a full page it hears keys and pastes anywhere, but leaves a field its own', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const element = await open(page, `${script}<lines-game full-page path="settings"></lines-game>`)
  await page.evaluate(() => navigator.clipboard.writeText('Ann'))
  const name = page.getByRole('textbox', { name: 'Your name' })
  await name.press('ControlOrMeta+v')
  await expect(name).toHaveValue('Ann')

  await set(element, { path: 'standard' })
  await expect(page.getByRole('grid')).toBeVisible()
  await element.evaluate(({ shadowRoot }) => shadowRoot.activeElement.blur())
  await page.keyboard.press('ArrowDown')
  await expect(page.locator('[data-cell]:focus')).toHaveCount(1)
  await page.locator('[data-cell=d8]').press('ArrowDown')
  await expect(page.locator('button:focus')).toHaveCount(1)
})

for (const [tag, source] of [
  ['lines-board', boardScript],
  ['lines-game', script],
]) {
  test(`a gamepad plays <${tag}>, with a cursor that shows after a mouse`, async ({ page }) => {
    const element = await open(page, `${source}<${tag}></${tag}>`)
    await page.locator('[data-cell=a1]').click()
    await element.evaluate(async (element) => {
      const { connectGamepad } = await import('/site/lines-gamepad.js')
      const buttons = Array.from({ length: 16 }, () => ({ pressed: false }))
      navigator.getGamepads = () => [{ buttons, axes: [0, 0] }]
      connectGamepad(element)
      // The first press shows the cursor, and eight more lead down from the grid.
      for (let frame = 0; frame < 18; frame++) {
        buttons[13].pressed = frame % 2 === 0
        await new Promise(requestAnimationFrame)
      }
    })
    await expect(page.locator('button[data-cursor]')).toHaveCSS('outline-style', 'solid')
  })

  test(`<${tag}> takes the focus when it is asked to, and only then`, async ({ page }) => {
    const focused = page.locator('[data-cell]:focus')
    await open(page, `${source}<${tag} autofocus></${tag}>`)
    await expect(focused).toHaveCount(1)

    const replace = (andFocus) =>
      page.evaluate(
        ([tag, andFocus]) => {
          const element = document.createElement(tag)
          document.body.replaceChildren(element)
          if (andFocus) element.focus()
        },
        [tag, andFocus],
      )
    await replace(false)
    await expect(page.getByRole('grid')).toBeVisible()
    await expect(page.locator(':focus')).toHaveCount(0)
    await replace(true)
    await expect(focused).toHaveCount(1)
  })
}
