import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { extname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { boardOn, button, expect, link, playAnyMove, test as base, winFirstStage } from './demo.js'

const root = fileURLToPath(new URL('..', import.meta.url))
const dist = join(root, 'dist')
const types = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html' }

/** Adds a site that serves one build at a time from `folder`, until it is stopped. */
const test = base.extend({
  serviceWorkers: 'allow',
  site: async ({ context }, use) => {
    const server = createServer(({ url }, response) => {
      const name = url.replace('/a/b/', '').replace(/\?.*/, '') || 'index.html'
      const file = join(site.folder, name)
      if (!existsSync(file)) return response.writeHead(404).end()
      // With no HTTP cache, only the service worker can supply a file that the site has lost.
      response.setHeader('cache-control', 'no-store')
      response.setHeader('content-type', types[extname(name)] ?? 'application/json')
      response.end(readFileSync(file))
    })
    await new Promise((ready) => server.listen(0, '127.0.0.1', ready))
    const site = {
      folder: dist,
      url: `http://127.0.0.1:${server.address().port}/a/b/`,
      async openTab() {
        const page = await context.newPage()
        await page.goto(site.url)
        await page.waitForFunction(() => navigator.serviceWorker.controller)
        return page
      },
      stop() {
        server.close()
        server.closeAllConnections()
      },
    }
    await use(site)
    site.stop()
  },
})

const assetsOf = (folder) => readdirSync(join(folder, 'assets'))
const runningScript = async (page) =>
  (await page.locator('script[type=module]').getAttribute('src')).split('/').at(-1)

/** Uses what loads on demand: the coach, a view and a language. */
async function expectLazyPartsToLoad(page) {
  await button(page, 'Hint').click()
  await expect(page.locator('[data-mark=hint]')).toHaveCount(1)
  await link(page, 'Settings').click()
  await page.getByRole('combobox').selectOption('zh')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('设置')
  await page.getByRole('combobox').selectOption('en')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings')
}

/** Presses Update while the old worker is serving files, which makes Chromium hold the new one back. */
const updateWhileFetching = (page) =>
  button(page, 'Update').evaluate((update) => {
    update.click()
    for (let ms = 0; ms < 30; ms++) setTimeout(() => fetch('./index.html').catch(() => {}), ms)
  })

test('offline, a link opens whatever its query', async ({ site }) => {
  const page = await site.openTab()
  site.stop()
  for (const start of ['?ref=chat', 'index.html?a=1&utm_source=mail', '?=&x', '?']) {
    await page.goto(`${site.url}${start}#/daily`)
    await expect(page.getByRole('grid')).toBeVisible()
    await expect(page).toHaveURL(/#\/daily/)
  }
})

test('offline, the Journey opens for the first time, and a stage is won', async ({ site }) => {
  const page = await site.openTab()
  site.stop()
  await page.goto(`${site.url}?#/journey`)
  await winFirstStage(page)
})

test('an update is offered in every tab, waits to be asked for, and keeps the game', async ({
  site,
}, testInfo) => {
  const next = testInfo.outputPath('next')
  // Another alphabet for the hashes renames every file, as a release that changed them all would.
  const rolldownOptions = { output: { hashCharacters: 'hex' } }
  await build({
    root,
    logLevel: 'error',
    build: { outDir: next, rolldownOptions },
    worker: { rolldownOptions },
  })
  expect(assetsOf(next).filter((name) => assetsOf(dist).includes(name))).toEqual([])

  const first = await site.openTab()
  await playAnyMove(first)
  // The balls that follow a move arrive a moment after it. A reload shows the settled board.
  await first.reload()
  await expect(first.locator('[data-color]')).toHaveCount(6)
  const board = await boardOn(first)

  site.folder = next
  await first.reload()
  await expect(button(first, 'Update')).toBeVisible()
  await button(first, 'Later').click()
  await expectLazyPartsToLoad(first)
  expect(assetsOf(dist)).toContain(await runningScript(first))

  const second = await site.openTab()
  await first.goto(site.url)
  await expect(button(first, 'Update')).toBeVisible()
  await first.evaluate(() => caches.open(`workbox-precache-v2-${location.href}another-app/`))
  site.stop()
  for (const tab of [second, first]) {
    await Promise.all([tab.waitForEvent('load', { timeout: 25_000 }), updateWhileFetching(tab)])
    expect(assetsOf(next)).toContain(await runningScript(tab))
    await expect.poll(() => boardOn(tab)).toEqual(board)
  }
  await expectLazyPartsToLoad(first)
  expect(await first.evaluate(() => caches.keys())).toHaveLength(2)
})
