import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { extname } from 'node:path'
import { gzipSync } from 'node:zlib'
import { createGame, encodeGame } from '@lines/core'
import { finishedGames } from '../test/games.js'
import {
  boardOn,
  entries,
  expect,
  expectBoard,
  link,
  playAnyMove,
  playMoves,
  test,
} from './demo.js'

const dist = new URL('../dist/', import.meta.url)
const [game] = finishedGames(1)

test('main.html plays a whole game from disk, with no request', async ({ page }) => {
  const requests = []
  page.on(
    'request',
    (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()),
  )
  await page.goto(`${dist}main.html#/challenge/${encodeGame(createGame(game.start))}/1`)
  await playMoves(page, game)
  await expectBoard(page, game)
  await link(page, 'Scores').click()
  await expect(entries(page)).toHaveCount(1)
  expect(requests).toEqual([`${dist}main.html`])
})

test('the build has no image file', () => {
  const kinds = new Set(readdirSync(dist, { recursive: true }).map((name) => extname(name)))
  expect([...kinds].sort()).toEqual(['', '.css', '.html', '.js', '.webmanifest'])
})

test.describe(() => {
  test.use({ locale: 'ru' })
  test('the first screen loads at most 110 kB of gzipped JavaScript, in the largest language', async ({
    page,
  }) => {
    const scripts = []
    page.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.push(response.body()),
    )
    await page.goto('./', { waitUntil: 'networkidle' })
    const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0)
    expect(bytes).toBeGreaterThan(50_000)
    expect(bytes).toBeLessThanOrEqual(110_000)
  })
})

test.describe(() => {
  test.use({ serviceWorkers: 'allow' })

  test('it can be installed', async ({ playwright, launchOptions, baseURL }, { outputDir }) => {
    // A private window, which other tests use, can never install.
    const context = await playwright.chromium.launchPersistentContext(outputDir, launchOptions)
    const page = await context.newPage()
    await page.goto(baseURL)
    const session = await context.newCDPSession(page)
    expect((await session.send('Page.getAppManifest')).url).toBe(`${baseURL}manifest.webmanifest`)
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] })
    await context.close()
  })

  test('an update waits for the game to close, and every view works offline', async ({ page }) => {
    let version = 1
    const types = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html' }
    const server = createServer(({ url }, response) => {
      const name = url.replace('/a/b/', '').replace(/\?.*/, '') || 'index.html'
      response.setHeader('content-type', types[extname(name)] ?? 'application/json')
      response.end(
        readFileSync(new URL(name, dist), 'utf8') + (name === 'sw.js' ? `// ${version}` : ''),
      )
    })
    await new Promise((ready) => server.listen(0, '127.0.0.1', ready))
    await page.goto(`http://127.0.0.1:${server.address().port}/a/b/`)
    await page.waitForFunction(() => navigator.serviceWorker.controller)
    await playAnyMove(page)
    const board = await boardOn(page)

    version = 2
    await page.evaluate(async () => {
      window.running = navigator.serviceWorker.controller
      window.registration = await navigator.serviceWorker.ready
      await window.registration.update()
    })
    await page.waitForFunction(() => window.registration.waiting?.state === 'installed')
    expect(await page.evaluate(() => window.running === navigator.serviceWorker.controller)).toBe(
      true,
    )

    server.close()
    server.closeAllConnections()
    await page.reload()
    await expect.poll(() => boardOn(page)).toEqual(board)
    await link(page, 'Settings').click()
    await page.getByRole('combobox').selectOption('zh')
    await expect(page.getByRole('heading')).toHaveText('设置')
  })
})
