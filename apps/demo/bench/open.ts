// The first screen's JavaScript, its time to open with few and many stored games, and the time to a
// review's first results: `pnpm bench:open`.
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { encodeGame } from '@lines/core'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { launchOptions } from '../../../browser.config.js'
import { putRows } from '../e2e/demo.js'
import { finishedGame } from '../test/games.js'

const LOADS = 15
const [row] = JSON.parse(
  readFileSync(new URL('../test/samples/database-1.json', import.meta.url), 'utf8'),
).games
const server = await preview({
  root: `${import.meta.dirname}/..`,
  preview: { host: '127.0.0.1', port: 4184 },
})
const [address] = server.resolvedUrls.local
const browser = await chromium.launch(launchOptions)

async function measure(games) {
  const page = await browser.newPage({ serviceWorkers: 'block', locale: 'en' })
  const scripts = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()))
  await page.goto(address, { waitUntil: 'networkidle' })
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0)
  page.removeAllListeners('response')
  await putRows(
    page,
    'games',
    Array.from({ length: games }, (_, i) => ({
      ...row,
      id: `copy ${i}`,
      day: undefined,
      score: 1 + i,
      date: i,
      seniority: -i,
    })),
  )

  await page.addInitScript(
    `new MutationObserver(() => { if (document.querySelector('.scoreboard a')) window.opened ??= performance.now() }).observe(document, { subtree: true, childList: true })`,
  )
  const times = []
  for (let load = 0; load < LOADS; load++) {
    await page.reload()
    times.push(await (await page.waitForFunction('window.opened')).jsonValue())
  }
  await page.close()
  return {
    'script kB': Number((bytes / 1000).toFixed(1)),
    'median ms to the scoreboard': Math.round(times.sort((a, b) => a - b)[LOADS >> 1]),
  }
}

async function measureReview() {
  const times = []
  for (let load = 0; load < LOADS; load++) {
    // A page of its own, so that the review's code and the coach are fetched and started each time.
    const page = await browser.newPage({ serviceWorkers: 'block', locale: 'en' })
    await page.goto(address, { waitUntil: 'networkidle' })
    const record = encodeGame(finishedGame(`review ${load}`))
    times.push(
      await page.evaluate(`new Promise((done) => {
        const began = performance.now()
        new MutationObserver(() => document.querySelector('.grade') && done(performance.now() - began)).observe(document, { subtree: true, childList: true })
        location.hash = '#/review/${record}'
      })`),
    )
    await page.close()
  }
  times.sort((a, b) => a - b)
  return { 'median ms': Math.round(times[LOADS >> 1]), 'slowest ms': Math.round(times.at(-1)) }
}

try {
  console.table({ '10 games': await measure(10), '10,000 games': await measure(10_000) })
  console.table({ 'a review’s first results': await measureReview() })
} finally {
  await browser.close()
  await server.close()
}
