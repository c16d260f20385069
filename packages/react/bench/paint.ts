// Click-to-paint time, dropped frames and long tasks in Chromium, with the CPU slowed four times.
import { spawn } from 'node:child_process'
import { chromium } from 'playwright'
import { launchOptions } from '../../../browser.config.js'

const PORT = '4183'
const TURNS = 30
const FRAME = 1000 / 60

const server = spawn(process.execPath, [
  `${import.meta.dirname}/../e2e/serve.js`,
  PORT,
  'production',
])
const listening = new Promise((ready) => server.stdout.once('data', ready))
const browser = await chromium.launch(launchOptions)

// A message posted from a frame's callback arrives once that frame's style, layout and paint are done.
// The wait for the screen's next refresh is left out, as no code can shorten it.
const instrument = `
  window.clicks = []; window.gaps = []; window.longTasks = []; window.plays = []
  let began
  addEventListener('click', () => (began = performance.now()), true)
  addEventListener('click', () => queueMicrotask(() => {
    const handling = performance.now() - began
    requestAnimationFrame(() => {
      const frameBegan = performance.now()
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => {
        clicks.push(handling + performance.now() - frameBegan)
        if (document.querySelector('[data-animating]')) plays.push(performance.now())
      }
      port2.postMessage(0)
    })
  }))
  let last
  requestAnimationFrame(function tick(now) {
    if (last && document.querySelector('[data-animating]')) gaps.push(now - last)
    last = now
    requestAnimationFrame(tick)
  })
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.startTime))).observe({ type: 'longtask' })`

/** With no rules, the clicks land on a bare grid that only marks the cell: the least that React and a browser can do. */
async function measure(rules) {
  const page = await browser.newPage({ viewport: { width: 900, height: 900 } })
  await page.goto(`http://127.0.0.1:${PORT}/`)
  if (rules)
    await page.evaluate((rules) => void window.mount({ rules, storageKey: 'bench' }), rules)
  else await page.evaluate(() => window.mountBare())
  const centres = await page
    .locator('[data-cell]')
    .evaluateAll((cells) =>
      cells
        .map((cell) => cell.getBoundingClientRect())
        .map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
    )
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  await page.evaluate(instrument)
  for (let turn = 0; turn < TURNS; turn++) {
    const { from, to } = await page.evaluate((turn) => {
      if (!window.store) return { from: turn, to: 63 - turn }
      if (turn % 15 === 0) window.store.getState().newGame({ seed: turn })
      const { position } = window.store.getState().game
      const balls = [...position.board.keys()].filter(
        (cell) => window.core.reachable(position, cell).length,
      )
      const from = balls[(turn * 31) % balls.length]
      const targets = window.core.reachable(position, from)
      return { from, to: targets[(turn * 7919) % targets.length] }
    }, turn)
    for (const [cell, rest] of [
      [from, 150],
      [to, 720],
    ]) {
      await page.mouse.move(...centres[cell])
      await page.waitForTimeout(100)
      await page.mouse.click(...centres[cell], { delay: 60 })
      await page.waitForTimeout(rest)
    }
  }
  const { clicks, gaps, longTasks, plays } = await page.evaluate(
    '({ clicks, gaps, longTasks, plays })',
  )
  await page.close()
  const percentile = (share) =>
    clicks.toSorted((a, b) => a - b)[Math.ceil(clicks.length * share) - 1].toFixed(1)
  const dropped = gaps.reduce((sum, gap) => sum + Math.round(gap / FRAME) - 1, 0)
  return {
    clicks: clicks.length,
    'median ms': Number(percentile(0.5)),
    'p95 ms': Number(percentile(0.95)),
    'dropped frames': `${dropped} of ${gaps.length + dropped}`,
    // Playback runs from a move's first paint, for 700 ms at most.
    'long tasks in playback': longTasks.filter((at) =>
      plays.some((from) => at >= from && at < from + 700),
    ).length,
    'long tasks in all': longTasks.length,
  }
}

try {
  await listening
  console.table({
    'bare 8×8': await measure(),
    '8×8': await measure('standard'),
    '26×26': await measure({ width: 26, height: 26, opening: 100 }),
  })
} finally {
  await browser.close()
  server.kill()
}
