import { dice } from 'lines-testing/games'
import { expect, settled, test } from '../../react/e2e/host.js'
import { open, script } from './site.js'

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 200)
const BURST = 25

// The runner slows down with every step that one test has taken, so a long run is many tests.
const ROUND = Math.min(ACTIONS, 500)

const PIECES = 'map=x.....x/..s.s../.mmmmm./......./x..s..x wildEvery=3 hammers=3 bombs=2'

// The last value of some is a mistake.
const looks = {
  theme: ['dark', 'retro', 'inherit', 'drak'],
  motion: ['full', 'reduced', 'none'],
  paused: ['', null, null],
}
const boardAttributes = {
  ...looks,
  rules: ['classic', 'levels', 'goal=10 turnLimit=5 passing=true', 'seconds=2', PIECES, 'width=1'],
  seed: ['a', 'b', null],
  'storage-key': ['k', 'other', null],
  hud: ['false', null],
  'read-only': ['', null, null],
  hint: ['a1-c3', null, 'z99'],
  highlights: ['good: a1 b2; bad: c3', null],
}
const gameAttributes = {
  ...looks,
  theme: ['dark', 'retro', null],
  path: ['', 'blitz', 'journey', 'stage/together-10', 'puzzle/order-1', 'editor', 'settings', '?'],
  'storage-key': ['k', 'other', null],
  lang: ['de', 'ja', null],
  features: ['no-coach', null],
}
const keys = ['ArrowUp', 'ArrowDown', 'ArrowRight', 'Enter', 'Escape', 'Tab', 'Control+z']

/** Each action, with its share of the whole. None waits for anything to be drawn. */
function actionsOf(page, element, attributes, roll) {
  const any = (list) => list[roll(list.length)]
  async function click(selector) {
    const point = await element.evaluate(
      ({ shadowRoot }, [selector, choice]) => {
        const all = shadowRoot.querySelectorAll(selector)
        const box = all[choice % all.length]?.getBoundingClientRect()
        return box ? [box.x + box.width / 2, box.y + box.height / 2] : [1, 1]
      },
      [selector, roll(1e6)],
    )
    await page.mouse.click(...point)
  }
  async function move() {
    await click('[data-color]')
    await click('[data-cell]:not([data-color], [data-mark=unreachable])')
  }
  function changeAttribute() {
    const [name, values] = any(Object.entries(attributes))
    return element.evaluate(
      (element, [name, value]) =>
        value === null ? element.removeAttribute(name) : element.setAttribute(name, value),
      [name, any(values)],
    )
  }
  const takeOutAndBack = () =>
    element.evaluate(async (element, waits) => {
      element.remove()
      if (waits) await new Promise((done) => setTimeout(done))
      document.body.prepend(element)
    }, roll(2))
  return [
    [8, move],
    [2, () => click('a, button')],
    [3, () => page.keyboard.press(any(keys))],
    [3, changeAttribute],
    [1, takeOutAndBack],
  ].flatMap(([share, action]) => Array(share).fill(action))
}

/** Plays bursts of actions. After each, `rest` gives the position that must then be on show. */
async function playBursts(page, element, attributes, seed, rest) {
  test.setTimeout(60_000 + 500 * ROUND)
  const roll = dice(seed)
  const actions = actionsOf(page, element, attributes, roll)
  const positions = new Set()
  for (let done = 0; done < ROUND; done += BURST) {
    for (let i = 0; i < BURST; i++) await actions[roll(actions.length)]()
    await element.evaluate((element) => {
      for (const name of ['theme', 'hint', 'read-only', 'paused']) element.removeAttribute(name)
    })
    const { board, wilds = [] } = await rest()
    await settled(page)
    const drawn = await element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('[data-cell]')].map(
        (cell) => cell.querySelector('.lines-piece > [data-ball]')?.dataset.ball ?? null,
      ),
    )
    const faces = board.map((color, cell) => (wilds.includes(cell) ? 'wild' : color))
    expect(drawn, `after ${done + BURST} actions`).toEqual(faces)
    positions.add(board.join())
  }
  // A monkey that was stuck somewhere would prove nothing.
  expect(positions.size).toBeGreaterThan(ROUND / BURST / 2)
}

/** Runs in the page. It holds a game for the board, answers late, fails a third of the time, and deals again after an ending. */
function serve(rules) {
  const { createGame, expire, makeMove, parseRules, publicView } = window.core
  let requests = 0
  const deal = () => createGame({ rules: parseRules(rules).rules, seed: requests })
  const table = (window.table = { game: deal(), busy: 0 })
  const board = document.createElement('lines-board')
  function answer(change) {
    const count = ++requests
    table.busy++
    setTimeout(
      () => {
        if (count % 3) table.game = change(table.game)
        if (table.game.position.over && count % 2) table.game = deal()
        board.game = publicView(table.game)
        table.busy--
      },
      (count * 131) % 300,
    )
  }
  board.addEventListener('lines-move', ({ detail }) => answer((at) => makeMove(at, detail.move)))
  board.addEventListener('lines-giveup', () => answer(expire))
  table.goOn = () => table.game.position.over && answer(deal)
  document.body.prepend(Object.assign(board, { game: publicView(table.game) }))
}

for (let seed = 1; seed <= ACTIONS / ROUND; seed++) {
  const burst = `after every burst of random actions from seed ${seed}`

  test(`${burst}, the board shows its game`, async ({ page }) => {
    const element = await open(page, `${script}<lines-board seed="a"></lines-board>`)
    await playBursts(page, element, boardAttributes, seed, () =>
      element.evaluate((element) => {
        if (element.getAttribute('rules') === 'width=1') element.removeAttribute('rules')
        // A timed game hides its balls while it is paused or asks a question.
        element.shadowRoot.querySelector('.lines-asking .lines-primary')?.click()
        element.store.getState().setPaused(false)
        return element.store.getState().game.position
      }),
    )
  })

  test(`${burst}, a controlled board with every piece shows its server's game`, async ({
    page,
  }) => {
    await page.evaluate(serve, PIECES)
    await playBursts(page, page.locator('lines-board'), looks, seed, async () => {
      await page.mouse.move(0, 0)
      await page.evaluate(() => window.table.goOn())
      await page.waitForFunction(() => !window.table.busy && !window.all('[data-animating]').length)
      return page.evaluate(() => window.table.game.position)
    })
  })

  test(`${burst}, the whole game draws the balls that it names`, async ({ page }) => {
    const tag = '<script type="module" src="lines-game.js"></script><lines-game></lines-game>'
    const element = await open(page, tag)
    let stage = 0
    await playBursts(page, element, gameAttributes, seed, async () => {
      const path = `stage/together-${(stage++ % 10) + 1}`
      await element.evaluate((element) => void (element.path = 'games'))
      await expect(page.locator('.lg-board-page')).toHaveCount(0)
      await element.evaluate((element, path) => void (element.path = path), path)
      await expect(page.getByRole('grid')).toBeVisible()
      const named = (cells) => cells.map((cell) => cell.dataset.color ?? null)
      return { board: await page.locator('[data-cell]').evaluateAll(named) }
    })
  })
}
