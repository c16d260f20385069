import { buildSync } from 'esbuild'
import { dice } from '../../../packages/core/test/games.js'
import { expect, test } from './demo.js'

const ACTIONS = Number(process.env.MONKEY_SYNCED ?? 1000)
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1)
const ROUND = Math.min(ACTIONS, 4000)
const BURST = 200

const paths = [
  'standard',
  'standard',
  'blitz',
  'daily',
  'editor',
  'puzzle/practice',
  'puzzles',
  'games',
]

function buildHost() {
  const { outputFiles } = buildSync({
    entryPoints: {
      host: `${import.meta.dirname}/syncedHost.js`,
      coach: '@lines/coach/worker',
      puzzles: '@lines/puzzles/worker',
    },
    define: { 'process.env.NODE_ENV': '"production"' },
    conditions: ['@lines/source'],
    ...{ bundle: true, jsx: 'automatic', outdir: '/', write: false, logLevel: 'error' },
  })
  const page =
    '<!doctype html><link rel="stylesheet" href="host.css"><body><script src="host.js"></script>'
  return new Map([['/', page], ...outputFiles.map(({ path, text }) => [path, text])])
}

/** Runs in the page. */
async function burst({ rolls, paths }) {
  for (const [kind, choice, device] of rolls) {
    const { box, show, profile } = window.devices[device]
    const any = (list) => list[choice % list.length]
    const click = (selector) => any(box.querySelectorAll(selector))?.click()
    if (kind < 55) {
      const isLeading = box.querySelector('[aria-selected=true], .lg-canvas')
      click(isLeading ? '[data-cell]:not([data-color], [data-mark=unreachable])' : '[data-color]')
    } else if (kind < 70) click('[data-cell]')
    else if (kind < 82) click('.lg-controls button, .lg-palette input')
    else if (kind < 88) click(':is(dialog, .lines-asking, .lines-paused, .lg-panel) :is(a, button)')
    else if (kind < 92) click('a, button')
    else if (kind < 95) show({ path: any(paths) })
    else if (kind < 98) show({ paused: choice % 4 === 0 })
    else void profile.sync()
    await new Promise((done) => setTimeout(done))
    if (box.textContent.includes('could not be opened')) throw new Error('A page has failed.')
  }
}

/** Runs in the page. Gives each device's documents, once both have had their say. */
async function settle() {
  window.isCalm = true
  for (const { unmount } of window.devices) unmount()
  const profiles = window.devices.map(({ profile }) => profile)
  for (const profile of [...profiles, ...profiles]) await profile.sync()
  return Promise.all(profiles.map(async (profile) => JSON.parse(await profile.export()).documents))
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + ACTIONS / ROUND; seed++)
  test(`two devices that are played at random from seed ${seed} end up agreeing`, async ({
    page,
    context,
  }) => {
    test.setTimeout(120_000 + 60 * ROUND)
    const files = buildHost()
    await context.route('**/synced/**', (route) => {
      const name = route.request().url().split('/synced')[1]
      const contentType = `text/${name.endsWith('.js') ? 'javascript' : name.endsWith('.css') ? 'css' : 'html'}`
      return route.fulfill({ contentType, body: files.get(name) })
    })
    await page.goto('./synced/')
    await expect(page.getByRole('grid')).toHaveCount(2)
    const roll = dice(seed)
    for (let done = 0; done < ROUND; done += BURST) {
      const rolls = Array.from({ length: BURST }, () => [roll(100), roll(1e6), roll(2)])
      await page.evaluate(burst, { rolls, paths })
    }
    const [phone, laptop] = await page.evaluate(settle)
    // A monkey that was stuck somewhere would prove nothing.
    expect(phone.filter(({ id }) => id.startsWith('game/')).length).toBeGreaterThan(2)
    expect(laptop).toEqual(phone)
  })
