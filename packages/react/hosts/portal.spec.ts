import { join } from 'node:path'
import { expect } from '@playwright/test'
import { expectAccessible } from '../e2e/axe.js'
import { reachShown } from '../e2e/frames.js'
import { checkout, documented, problemsOf, test } from './install.js'

const PASSWORD = 'five in a row'
let site, url

test.describe.configure({ mode: 'serial' })
test.use({ reducedMotion: 'reduce', actionTimeout: 20_000 })

test.beforeAll(async ({ outside }) => {
  site = outside.folder('example-portal', join(checkout, 'examples/portal'))
  site.run(documented('$PACKS', 'examples/portal/README.md'))
  // Whoever has played in the checkout has left accounts in `data`.
  site.run('rm -rf data && npx tsc')
  url = await site.serve('DATABASE_URL= npm start')
})
test.afterAll(() => site.stop())

const header = (page) => page.locator('.masthead')
const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
const follow = (page, name) => page.getByRole('link', { name, exact: true }).click()
const expectStatus = (page, status) => expect(page.locator('.sync')).toHaveText(status)
const ballsOn = (page) =>
  page
    .locator('[data-cell][data-color]')
    .evaluateAll((cells) => cells.map(({ dataset }) => `${dataset.cell} ${dataset.color}`))
const expectBalls = (page, balls) => expect.poll(() => ballsOn(page)).toEqual(balls)

/** Moves a ball to the `nth` free cell that it can reach, and returns the balls afterwards. */
async function move(page, nth = 0) {
  await page.locator('[data-cell][data-color]').last().waitFor()
  const before = await ballsOn(page)
  const free = page.locator('[data-cell]:not([data-color], [aria-label*=reach])')
  // A ball may be walled in.
  for (const ball of await page.locator('[data-cell][data-color]').all()) {
    await ball.click()
    await reachShown(page)
    if ((await free.count()) > nth) break
  }
  await free.nth(nth).click()
  await expect.poll(async () => (await ballsOn(page)).length).toBeGreaterThan(before.length)
  await expect(page.locator('[data-animating]')).toHaveCount(0)
  return ballsOn(page)
}

async function enter(page, way, name, password = PASSWORD) {
  await page.goto(url + way.toLowerCase().replace(' ', '-'))
  await page.getByLabel('Name').fill(name)
  await page.getByLabel('Password').fill(password)
  await press(page, way)
}

/** The turn of each line of play that the server holds for whoever is signed in. */
async function turnsOnServer({ request }) {
  const { account } = await (await request.get(`${url}api/session`)).json()
  const answer = await request.get(`${url}api/accounts/${account.id}/documents`)
  const { documents } = await answer.json()
  return documents.flatMap(({ branches = [] }) => branches.map(({ turn }) => turn)).sort()
}
const expectTurns = (page, turns) => expect.poll(() => turnsOnServer(page)).toEqual(turns)

test('a game goes on in another browser, and play offline in both is kept', async ({
  page: first,
  browser,
}) => {
  const name = '<img src=x> & co'
  const second = await browser.newPage()
  const both = [first, second]
  const problems = both.map(problemsOf)

  await first.goto(`${url}games/lines`)
  await expectStatus(first, 'Guest')
  const begun = await move(first)
  await enter(first, 'Sign up', name)
  await expect(first.getByRole('heading', { level: 1 })).toHaveText(`Hello, ${name}`)
  await expect(first.getByText('Was this you?')).toBeVisible()
  await expectAccessible(first)
  await press(first, 'Add them to my account')
  await expectBalls(first, begun)
  await expectTurns(first, [1])

  await enter(second, 'Sign in', name)
  await expectBalls(second, begun)
  await expectStatus(second, 'Saved')
  expect(problems.flat()).toEqual([])

  for (const page of both) await page.context().setOffline(true)
  await move(first)
  await move(second, 1)
  const playedLast = await move(second)
  for (const page of both) await expectStatus(page, 'Offline')
  for (const page of both) await page.context().setOffline(false)
  await expectTurns(first, [2, 3])

  await site.stop()
  await site.serve('DATABASE_URL= npx tsx server/main.ts', new URL(url).port)
  await expectTurns(first, [2, 3])
  for (const page of both) await page.goto(`${url}account`)
  for (const page of both) {
    await expect(page.getByRole('definition').first()).toHaveText('2')
    await expect(page.getByText('Was this you?')).toHaveCount(0)
    await follow(page, 'Lines')
    await expectBalls(page, playedLast)
  }
  await second.close()
})

test('on a shared computer, no game reaches another person’s account', async ({
  page,
  context,
}) => {
  await page.goto(`${url}games/lines`)
  const ofGuest = await move(page)
  const other = await context.newPage()
  await enter(other, 'Sign up', 'One')
  await follow(other, 'They are not mine')
  await expect(header(page)).toContainText('One')
  await other.close()
  await move(page)
  await move(page)
  await expectTurns(page, [2])

  // The cookie changes with no word to this tab, which goes on playing as One.
  await expectStatus(page, 'Saved')
  await page.request.post(`${url}api/accounts`, { data: { name: 'Two', password: PASSWORD } })
  await move(page)
  await expect(header(page)).toContainText('Two')
  await expectStatus(page, 'Saved')
  expect(await turnsOnServer(page)).toEqual([])

  await enter(page, 'Sign in', 'One', 'not the password')
  await expect(page.getByRole('alert')).toHaveText('The name or the password is wrong.')
  await enter(page, 'Sign in', 'One')
  await expect(header(page)).toContainText('One')
  await expectTurns(page, [3])

  await context.setOffline(true)
  await press(page, 'Sign out')
  await expect(page.getByRole('alert')).toContainText('You are still signed in.')
  await context.setOffline(false)
  await press(page, 'Sign out')
  await follow(page, 'Play Lines')
  await expectStatus(page, 'Guest')
  await expectBalls(page, ofGuest)

  // With no documents from the server, the account shows what the browser has kept of it.
  await page.route('**/documents*', (route) =>
    route.fulfill({ status: 500, json: { message: 'Down.' } }),
  )
  await enter(page, 'Sign in', 'One')
  await expect(header(page).getByRole('alert')).toHaveText('Down.')
  await expect(page.locator('form:not(.offer) dd').first()).toHaveText('0')
  await press(page, 'Sign out')
  await expect(page.getByText('this browser still holds your games')).toBeVisible()
})

test('the game follows the site’s addresses, and leaves its title and styles', async ({ page }) => {
  const problems = problemsOf(page)
  const looks = () =>
    page.locator('html, body, .brand, .brand *, .sync, .who').evaluateAll((elements) =>
      elements.map((element) => {
        const style = getComputedStyle(element)
        const attributes = [...element.attributes].map(({ name, value }) => `${name}=${value}`)
        return [
          ...attributes,
          ...[...style].map((name) => `${name}: ${style.getPropertyValue(name)}`),
        ]
      }),
    )
  // The front page is no taller than this, and the game's styles have yet to load.
  await page.setViewportSize({ width: 1280, height: 1000 })
  await page.goto(url)
  await expect(page.getByText('On the shelf')).toBeVisible()
  await expectAccessible(page)
  const before = await looks()

  await page.getByRole('link', { name: 'Tea break' }).click()
  await expect(page.locator('[data-stat=turnsLeft] dd')).toHaveText('20')
  await move(page)
  expect(await looks()).toEqual(before)
  await expect(page).toHaveTitle('Lines · Rainy Day')
  await expectAccessible(page)

  await page.goto(`${url}games/lines/custom/classic+width=12`)
  await expect(page.getByRole('row').first().getByRole('gridcell')).toHaveCount(12)
  await page.goto(`${url}games/lines/puzzles`)
  await page.locator('a[href^="/games/lines/puzzle/"]').first().click()
  await expect(page.getByRole('grid')).toBeVisible()
  await expect(page).toHaveURL(/\/games\/lines\/puzzle\/.+/)
  await expect(page).toHaveTitle('Lines · Rainy Day')
  await page.goBack()
  await expect(page).toHaveURL(`${url}games/lines/puzzles`)
  await expect(page.getByRole('grid')).toHaveCount(0)
  expect(problems).toEqual([])
})

test('an idle connection outlasts a proxy’s minute', async () => {
  expect((await fetch(`${url}api/session`)).headers.get('keep-alive')).toBe('timeout=75')
})

for (const [how, leave, address] of [
  ['a link of the site', () => document.querySelector('.brand').click(), '/'],
  ['Back', () => history.back(), '/sign-in'],
] as const)
  test(`the game does not bring back a player who leaves by ${how} as it opens`, async ({
    page,
  }) => {
    await page.addInitScript(`
      // React's scheduler then takes its time, as on a slow phone.
      window.setImmediate = (work) => setTimeout(work, 500)
      new MutationObserver((_, observer) => {
        if (!document.querySelector('[role=grid]')) return
        observer.disconnect()
        window.hasLeft = true
        ;(${leave})()
      }).observe(document, { childList: true, subtree: true })`)
    await page.goto(`${url}sign-in`)
    await follow(page, 'Lines')
    await expect.poll(() => page.evaluate(() => window.hasLeft)).toBe(true)
    await expect(page.locator('.lines-game')).toHaveCount(0)
    await expect(page).toHaveURL(new URL(address, url).href)
  })
