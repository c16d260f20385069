// The first screen's JavaScript, and its time to open with few and many stored games: `pnpm bench:open`.
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { launchOptions } from '../../../browser.config.js'
import { putRows } from '../e2e/demo.js'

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

try {
  console.table({ '10 games': await measure(10), '10,000 games': await measure(10_000) })
} finally {
  await browser.close()
  await server.close()
}
