// How long each thing that a player touches in the whole game waits for its paint, on a phone's screen
// with the processor slowed: `pnpm -F demo bench:touch`, or with a pattern for some of the names.
import { encodeGame } from '@lines/core'
import { finishedGame } from '../../../packages/game/test/games.js'
import { middleMean, waitFor } from '../../../packages/react/bench/wait.js'
import { address, browserWith, close, GAMES } from './site.js'

const ROUNDS = Number(process.env.ROUNDS ?? 4)
const TARGET = 100
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true }
const only = new RegExp(process.argv[2] ?? '', 'i')

// A link is answered at once, and its page comes later. This notes when that has been painted.
const WATCH_PAGES = `{
  addEventListener('pointerup', ({ timeStamp }) => (window.tappedAt = timeStamp), true)
  let scroller
  new MutationObserver(() => {
    if (scroller === (scroller = document.querySelector('.lg-scroller'))) return
    requestAnimationFrame(() => setTimeout(() => (window.pageTook = performance.now() - window.tappedAt)))
  }).observe(document, { subtree: true, childList: true })
}`

async function centreOf(page, selector) {
  const target = page.locator(selector).filter({ visible: true }).first()
  await target.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await target.boundingBox()
  return [x + width / 2, y + height / 2]
}

/** Does everything once, and calls `note` with each wait. */
async function visit(tab, note) {
  const { page } = tab
  async function time(name, act, rest = 500) {
    if (only.test(name)) return note(name, await waitFor(tab, act, rest))
    await act()
    await page.waitForTimeout(rest / 2)
  }
  async function tap(name, selector, rest?) {
    const centre = await centreOf(page, selector)
    await time(name, () => page.touchscreen.tap(...centre), rest)
  }
  async function follow(name, selector) {
    await page.evaluate('window.pageTook = 0')
    const centre = await centreOf(page, selector)
    async function tapAndSee() {
      await page.touchscreen.tap(...centre)
      await page.waitForFunction('window.pageTook', null, { polling: 200 })
    }
    await time(`open ${name}`, tapAndSee, 200)
    if (only.test(`open ${name}`)) note(`open ${name}`, await page.evaluate('pageTook'), 'shown')
  }
  const open = (path, name = path) => follow(name, `a[href="#/${path}"]`)
  async function go(path, selector) {
    await page.evaluate((path) => void (location.hash = `#/${path}`), path)
    await page.locator(selector).first().waitFor()
    await page.waitForTimeout(500)
  }
  const [ball, free] = ['[data-color]', '[data-cell]:not([data-color], [data-mark]) >> nth=-1']
  const named = (name) => `role=button[name="${name}"]`

  await go('standard', ball)
  await tap('a pick', ball)
  await tap('a move', free, 800)
  await tap('Undo', named('Undo'))
  await tap('Redo', named('Redo'), 800)
  await tap('Hint', named('Hint'), 800)
  await page.locator(ball).first().focus()
  await time('Enter, to pick', () => page.keyboard.press('Enter'))
  await time('an arrow key', () => page.keyboard.press('ArrowDown'))
  await page.locator(free).focus()
  await time('Enter, to move', () => page.keyboard.press('Enter'), 800)
  const [from, to] = [await centreOf(page, ball), await centreOf(page, free)]
  await page.mouse.move(...from)
  await time('a drag', async () => {
    await page.mouse.down()
    await page.mouse.move(...to, { steps: 5 })
    await page.mouse.up()
  })
  await tap('New game', named('New game'))
  await tap('its Abandon', '.lines-confirm', 800)
  await tap('the sound switch', '.lg-sound')
  await tap('the sound switch', '.lg-sound')

  await open('scores')
  await follow('the game', '.lg-back')
  await open('settings')
  for (const theme of ['Dark', 'Light']) await tap('a theme', `label:has-text("${theme}")`)
  await go('standard', ball)
  await open('modes', 'the menu')
  await tap('More ways to play', '.lg-more button')
  await open('custom')
  await go('modes', '.lg-modes')
  await tap('More ways to play', '.lg-more button')
  for (const path of [
    'today',
    'journey',
    'daily',
    'calendar',
    'achievements',
    'lesson',
    'open',
    'puzzles',
  ]) {
    await open(path)
    await go('modes', '.lg-modes')
  }
  await go('journey', '.lg-stop')
  await follow('a stage', '[aria-current=step]')
  await tap('a pick on a stage', ball)
  await tap('a move on a stage', free, 800)
  await tap('Undo', named('Undo'))
  await go('puzzles', '[href="#/editor"]')
  await follow('a puzzle', 'a[href^="#/puzzle/"]')
  await go('puzzles', '[href="#/editor"]')
  await open('editor')
  for (const cell of ['a1', 'b1']) await tap('the editor’s brush', `[data-cell=${cell}]`)

  await go(`review/${encodeGame(finishedGame('bench'))}/3`, '[data-cell]')
  await page.waitForTimeout(2000)
  for (let step = 0; step < 2; step++) await tap('a review’s step', named('Step forward'), 800)
}

const figures = {}
try {
  for (const games of [0, GAMES]) {
    const page = await browserWith(games, PHONE)
    const tab = { page, session: await page.context().newCDPSession(page) }
    await page.addInitScript(WATCH_PAGES)
    await page.goto(address)
    await page.waitForTimeout(3000)
    for (let round = 0; round < ROUNDS; round++)
      await visit(tab, (name, ms, kind = 'wait') => {
        ;((figures[name] ??= {})[`${kind}, ${games} games`] ??= []).push(ms)
      })
    await page.context().close()
  }
} finally {
  await close()
}

// The first time, the code is cold or still to be fetched.
const summary = ([first, ...others]) =>
  `${Math.round(first)}, then ${Math.round(middleMean(others))}`
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]))
console.table(mapValues(figures, (row) => mapValues(row, summary)))
console.log(`In ms. The target for a wait is ${TARGET}.`)
