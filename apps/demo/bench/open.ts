// The first screen's JavaScript, what 20,000 stored games cost a start and a move, and the time to a
// review's first results: `pnpm -F demo bench:open`.
import { gzipSync } from 'node:zlib'
import { encodeGame } from '@lines/core'
import { chromium } from 'playwright'
import { launchOptions } from '../../../browser.config.js'
import { finishedGame } from '../../../packages/game/test/games.js'
import { playAnyMove } from '../e2e/demo.js'
import { address, browserWith, close, GAMES, options } from './site.js'

const LOADS = 15
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1]

const browser = await chromium.launch(launchOptions)

async function measureScripts() {
  const page = await browser.newPage(options)
  const scripts = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()))
  await page.goto(address, { waitUntil: 'networkidle' })
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0)
  await page.close()
  return { 'script kB': Number((bytes / 1000).toFixed(1)) }
}

// These run in the page. A stall is the time between two turns of a timer that is always due.
const WATCH = `{
  const seen = (window.seen = { stall: 0 })
  const beat = (last) => setTimeout(() => {
    const now = performance.now()
    seen.stall = Math.max(seen.stall, now - last)
    if (!seen.isSettled) beat(now)
  })
  new MutationObserver((_, observer) => {
    if (!seen.board && document.querySelector('[data-color]')) beat((seen.board = performance.now()))
    if (!seen.board || !document.querySelector('.lg-scoreboard')) return
    seen.scores = performance.now()
    observer.disconnect()
    // The rest of the games are still being read.
    setTimeout(() => (seen.isSettled = true), 2000)
  }).observe(document, { subtree: true, childList: true })
}`
const MOVE = `(async () => {
  async function click(selector) {
    await new Promise((done) => setTimeout(done, 100))
    const cell = document.querySelector(selector)
    const began = performance.now()
    cell.click()
    // React renders a click's changes in a microtask.
    await null
    await null
    return performance.now() - began
  }
  const pick = await click('[data-color]')
  const move = await click('[data-cell]:not([data-color], [data-mark=unreachable])')
  await click('.lines-undo:enabled')
  return { pick, move }
})()`

async function measureProfiles() {
  const pages = [await browserWith(0), await browserWith(GAMES)]
  for (const page of pages) {
    // A player with no game under way would land on Today.
    await playAnyMove(page)
    await page.addInitScript(WATCH)
  }
  const [loads, turns] = [pages.map(() => []), pages.map(() => [])]
  // The two take turns, so that whatever else the machine does slows both alike.
  for (let load = 0; load < LOADS; load++)
    for (const [i, page] of pages.entries()) {
      await page.goto('about:blank')
      await page.goto(address)
      loads[i].push(await (await page.waitForFunction('seen.isSettled && seen')).jsonValue())
    }
  for (let turn = 0; turn < LOADS; turn++)
    for (const [i, page] of pages.entries()) turns[i].push(await page.evaluate(MOVE))
  for (const page of pages) await page.context().close()

  function compare(samples, name) {
    const [few, many] = samples.map((each) => median(each.map((sample) => sample[name])))
    const round = (value) => Number(value.toFixed(value < 10 ? 2 : 0))
    return { empty: round(few), '20,000 games': round(many), ratio: round(many / few) }
  }
  return {
    'median ms to the first board': compare(loads, 'board'),
    'median ms to the scoreboard': compare(loads, 'scores'),
    'median ms of the longest stall after the board': compare(loads, 'stall'),
    'median ms of script for a pick': compare(turns, 'pick'),
    'median ms of script for a move': compare(turns, 'move'),
  }
}

async function measureReview() {
  const times = []
  for (let load = 0; load < LOADS; load++) {
    // A page of its own, so that the review's code and the coach are fetched and started each time.
    const page = await browser.newPage(options)
    await page.goto(address, { waitUntil: 'networkidle' })
    const record = encodeGame(finishedGame(`review ${load}`))
    times.push(
      await page.evaluate(`new Promise((done) => {
        const began = performance.now()
        new MutationObserver(() => document.querySelector('.lg-grade') && done(performance.now() - began)).observe(document, { subtree: true, childList: true })
        location.hash = '#/review/${record}'
      })`),
    )
    await page.close()
  }
  times.sort((a, b) => a - b)
  return { 'median ms': Math.round(times[LOADS >> 1]), 'slowest ms': Math.round(times.at(-1)) }
}

try {
  console.table({ 'the first screen': await measureScripts() })
  console.table(await measureProfiles())
  console.table({ 'a review’s first results': await measureReview() })
} finally {
  await browser.close()
  await close()
}
