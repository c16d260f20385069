import { hint } from '@lines/coach'
import { createPosition, formatCell } from '@lines/core'
import { describeHint } from '@lines/react/coach'
import { expect } from '@playwright/test'
import { checkout, problemsOf, test } from './install.js'

const start = createPosition({ seed: 'host' })
const { move, text, cells } = describeHint(hint(start))

/** Opens a page, and then puts it under a policy. The worker has not loaded by then. */
async function open(page, url, policy) {
  await page.addInitScript(() => {
    window.tones = 0
    window.OscillatorNode = new Proxy(OscillatorNode, {
      construct: (Class, given) => (window.tones++, new Class(...given)),
    })
  })
  await page.goto(url, { waitUntil: 'networkidle' })
  await expect(page.locator('[data-color]')).toHaveCount(3)
  expect(page.workers()).toEqual([])
  if (!policy) return
  await page.evaluate((content) => {
    const meta = document.createElement('meta')
    document.head.append(Object.assign(meta, { httpEquiv: 'Content-Security-Policy', content }))
  }, policy)
}

async function expectAddonsToWork(page, url, policy) {
  const problems = problemsOf(page)
  const cell = (at) => page.locator(`[data-cell=${formatCell(start.rules, at)}]`)
  await open(page, url, policy)
  let reloads = 0
  page.on('load', () => reloads++)

  await page.getByRole('button', { name: 'Hint' }).click()
  await expect(page.locator('#reason')).toHaveText(text, { timeout: 30_000 })
  await expect(cell(move.from)).toHaveAttribute('data-mark', 'hint')
  await expect(page.locator('[data-highlight=good]')).toHaveCount(cells.length)

  await cell(move.from).click()
  await cell(move.to).click()
  await expect(page.locator('#verdicts')).toHaveText('best', { timeout: 30_000 })
  await expect(page.locator('#reason')).toBeEmpty()
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0)
  // The review's own worker has gone.
  await expect.poll(() => page.workers().length).toBe(1)
  expect({ problems, reloads }).toEqual({ problems: [], reloads: 0 })
}

test('sound and the coach need no set-up in a Vite build', ({ page, viteSite }) =>
  expectAddonsToWork(page, `${viteSite.url}coach.html`, "default-src 'self'"))

test('nor in Vite’s dev server, which pre-bundles them', async ({ page, viteSite }) => {
  const url = await viteSite.serve('npx vite --port $PORT')
  const scripts = []
  page.on('request', (request) => scripts.push(request.url()))
  await expectAddonsToWork(page, `${url}coach.html`)
  expect(scripts.join()).toContain('/.vite/deps/@lines_react_coach.js')

  // The whole game reaches the coach from inside a pre-bundled package.
  await page.goto(`${url}game.html`)
  await page.getByRole('button', { name: 'Hint' }).click()
  await expect(page.locator('[data-mark=hint]')).toHaveCount(1)
})

// This site sends its own strict policy.
test('nor in Next.js', ({ page, nextSite }) => expectAddonsToWork(page, `${nextSite.url}coach`))

test('nor in webpack 5, on React 18.2', async ({ page, outside }) => {
  const { url } = await outside.site('webpack', {
    build: `npx webpack --mode production --no-optimization-minimize
      cp index.html node_modules/@lines/react/dist/styles.css dist`,
    serve: `"${checkout}/node_modules/.bin/vite" preview --port $PORT`,
  })
  await expectAddonsToWork(page, url, "default-src 'self'")
})

for (const [policy, cure] of [
  ["worker-src 'none'", `Allow it with "worker-src 'self'".`],
  ["script-src 'nonce-abc'", `Allow it with "worker-src 'self'".`],
  ["require-trusted-types-for 'script'", 'Trusted Types policy'],
])
  test(`under ${policy}, the failure names its cure`, async ({ page, viteSite }) => {
    const problems = problemsOf(page)
    await open(page, `${viteSite.url}coach.html`, policy)
    await page.getByRole('button', { name: 'Hint' }).click()
    await expect(page.locator('#reason')).toHaveText('The coach has no hint just now.')
    const ours = problems.filter((problem) => problem.includes("the coach's worker"))
    expect(ours).toEqual([expect.stringContaining(cure)])
  })
