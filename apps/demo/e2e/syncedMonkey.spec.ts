import { dice } from 'lines-testing/games'
import { expect, test } from './demo.js'
import { openHost } from './host.js'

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
  'stage/points-1',
  'today',
]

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
    else if (kind < 88)
      click(':is(.lg-dialog, .lines-asking, .lines-paused, .lg-panel) :is(a, button)')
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
  }) => {
    test.setTimeout(120_000 + 60 * ROUND)
    await openHost(page, 'syncedHost.js')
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
