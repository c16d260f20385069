import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { buildSync } from 'esbuild'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { blocksOf } from 'lines-testing/docs'
import { click, expect, maze, test } from '../../react/e2e/host.js'
import { open, script } from './site.js'

/** Bundles a page's script with a development build of React, which warns of any mismatch. */
const bundle = (contents) =>
  buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    define: { 'process.env.NODE_ENV': '"development"' },
    bundle: true,
    write: false,
  }).outputFiles[0].text

for (const order of ['before', 'after'])
  test(`React's server passes on each prop, with the script ${order} hydration`, async ({
    page,
  }) => {
    const props = { ...maze, rules: 'turnLimit=20', symbols: 'false', storageKey: 'k' }
    const first = { ...props, readOnly: true, paused: false }
    const app = bundle(`
      import { createElement } from 'react'
      import { hydrateRoot } from 'react-dom/client'
      const tag = (props) => createElement('lines-board', props)
      const ref = () => void (window.isHydrated = true)
      const root = hydrateRoot(document.querySelector('main'), tag({ ...${JSON.stringify(first)}, ref }))
      window.render = (props) => root.render(tag(props))`)
    const html = `<main>${renderToString(createElement('lines-board', first))}</main>`
    const head = order === 'before' ? script : ''
    await open(page, `${head}${html}<script src="app.js"></script>`, { 'app.js': app })
    await expect.poll(() => page.evaluate(() => window.isHydrated)).toBe(true)
    if (order === 'after') await page.addScriptTag({ url: 'lines-element.js' })

    await expect(page.getByRole('grid')).toHaveAttribute('aria-readonly')
    await expect(page.locator('[data-stat=turnsLeft] dd')).toHaveText('20')
    await expect(page.locator('.lines-symbol')).toHaveCount(0)

    const render = (props) => page.evaluate((props) => window.render(props), props)
    const score = page.locator('[data-stat=score] dd')
    await render({ ...props, readOnly: false })
    await expect(page.getByRole('grid')).not.toHaveAttribute('aria-readonly')
    await click(page, 'c5 e6')
    await expect(score).toHaveText('5')
    await render({ ...props, storageKey: undefined })
    await expect(score).toHaveText('0')
    await render(props)
    await expect(score).toHaveText('5')
  })

/** How far down `below` moves when the page's script, which is held back until then, arrives. */
async function jumpOf(page, below, load) {
  const top = async () => (await page.locator(below).boundingBox()).y
  const before = await top()
  await load()
  await page.getByRole('grid').waitFor()
  return (await top()) - before
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } })

  test('the documented box holds the place of a board that fills it', async ({ page }) => {
    const [css] = blocksOf('docs/element.md', 'css')
    const tag = blocksOf('docs/element.md', 'html').find((block) => block.includes('contain'))
    await page.setContent(`<!doctype html><style>${css}</style>${tag}<article>Below</article>`)
    const path = resolve('packages/element/dist/lines-element.js')
    expect(await jumpOf(page, 'article', () => page.addScriptTag({ path }))).toBe(0)
    expect((await page.getByRole('grid').boundingBox()).width).toBeGreaterThan(330)
  })

  test('the plain page does not jump when the script arrives', async ({ page }) => {
    let arrive
    const hasArrived = new Promise((done) => (arrive = done))
    await page.route('**/lines-element.js', (route) => hasArrived.then(() => route.continue()))
    await page.goto(pathToFileURL(resolve('examples/html/index.html')).href, {
      waitUntil: 'commit',
    })
    await expect(page.locator('form')).toHaveCSS('display', 'grid')
    expect(await jumpOf(page, 'form', arrive)).toBe(0)
    expect((await page.getByRole('grid').boundingBox()).width).toBeGreaterThan(330)
  })
})
