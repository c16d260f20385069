import { readdirSync, readFileSync } from 'node:fs'
import { extname } from 'node:path'
import { gzipSync } from 'node:zlib'
import { createGame, encodeGame } from '@lines/core'
import sharp from 'sharp'
import { finishedGames } from '../../../packages/game/test/games.js'
import { entries, expect, expectBoard, link, playMoves, test, winFirstStage } from './demo.js'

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

test('main.html has the Journey', async ({ page }) => {
  await page.goto(`${dist}main.html#/journey`)
  await winFirstStage(page)
})

test('the build has no lookbehind, on which Safari throws before 16.4', () => {
  const scripts = readdirSync(dist, { recursive: true }).filter((name) => name.endsWith('.js'))
  const hasOne = (name) => /\(\?<[!=]/.test(readFileSync(new URL(name, dist), 'utf8'))
  expect(scripts.length).toBeGreaterThan(5)
  expect(scripts.filter(hasOne)).toEqual([])
})

test('the build has no image file', () => {
  const kinds = new Set(readdirSync(dist, { recursive: true }).map((name) => extname(name)))
  expect([...kinds].sort()).toEqual(['', '.css', '.html', '.js', '.webmanifest'])
})

test.describe(() => {
  test.use({ locale: 'ru' })
  test('the first screen loads at most 159 kB of gzipped JavaScript, in the largest language', async ({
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
    expect(bytes).toBeLessThanOrEqual(159_000)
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
})

test('home screens get PNG icons of the stated sizes, and the page stays small', async ({
  page,
}) => {
  const { icons } = JSON.parse(readFileSync(new URL('manifest.webmanifest', dist), 'utf8'))
  expect(icons.map(({ sizes, purpose }) => `${sizes} ${purpose}`)).toEqual([
    '192x192 any',
    '192x192 maskable',
    '512x512 any',
    '512x512 maskable',
  ])
  await page.goto('./')
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href')
  for (const { src, sizes, purpose } of [...icons, { src: apple, sizes: '180x180' }]) {
    expect(src).toMatch(/^data:image\/png;base64,/)
    const image = sharp(Buffer.from(src.split(',')[1], 'base64'))
    const { format, width, height } = await image.metadata()
    expect([format, `${width}x${height}`]).toEqual(['png', sizes])
    // A system that cuts its own shape needs paint right into the corners.
    expect((await image.stats()).isOpaque).toBe(purpose !== 'any')
  }
  expect(gzipSync(readFileSync(new URL('index.html', dist))).length).toBeLessThan(8000)
})
