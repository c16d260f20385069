import { test as base, expect } from '@playwright/test'

export { expect }

/** a1-c1 goes round the wall, c5-e6 clears the reds, and h8 is walled in. */
export const maze = {
  seed: 'maze',
  board: 'pg....../.b....../.g....../......../..r...../rrrr..../.......b/......og',
}

/** Eight cells are free. c1-d1 clears nothing, and h8 is out of that ball's reach. */
export const crowded = {
  seed: 'crowded',
  board: 'gbo...../orpcg..r/pcgborpc/gborpcgb/orpcgbor/pcgborpc/gborpcgb/orpcgbo.',
}

/** Opens the empty host page, and fails the test on any error or warning there. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const problems = []
    page.on('pageerror', (error) => problems.push(error.message))
    page.on(
      'console',
      (message) => ['error', 'warning'].includes(message.type()) && problems.push(message.text()),
    )
    await page.goto('/')
    await use(page)
    expect(problems).toEqual([])
  },
})

/** Ends the title of a table's test, so that only some of its cases run on the element too. */
export const elementIf = (canDiffer) => (canDiffer ? ' @element' : '')

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`)
export const settled = (page) => expect(page.locator('[data-animating]')).toHaveCount(0)

export async function show(page, props = maze) {
  await page.evaluate((props) => void window.mount(props), props)
  await settled(page)
}

export async function click(page, names) {
  for (const name of names.split(' ')) await cell(page, name).click()
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

/** The text of each of a locator's elements that is too narrow for it. */
export const cutTexts = (locator) =>
  locator.evaluateAll((all) =>
    all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
  )

/** Records every animation that starts from now on, as the class of its element and its property. */
export async function recordAnimations(page) {
  await page.evaluate(() => {
    window.started = []
    const { animate } = Element.prototype
    Element.prototype.animate = function (keyframes, options) {
      window.started.push(`${this.className} ${Object.keys(keyframes)[0]}`)
      return animate.call(this, keyframes, options)
    }
  })
  return async () => {
    await settled(page)
    return page.evaluate(() => [...new Set(window.started.splice(0))])
  }
}

/** Plays a move, then steps through its roll, and reports the cells under the ball and how far it strayed. */
export function traceRoll(page, text) {
  return page.evaluate(async (text) => {
    const { game, makeMove } = window.store.getState()
    const { move } = window.core.parseMove(game.position.rules, text)
    const path = window.core.findPath(game.position, move.from, move.to)
    const cells = window.all('[data-cell]')
    await new Promise((arrived) => {
      new MutationObserver(arrived).observe(cells[move.to], { attributeFilter: ['data-color'] })
      makeMove(move)
    })

    const middle = (element) => {
      const box = element.getBoundingClientRect()
      return [box.x + box.width / 2, box.y + box.height / 2]
    }
    const piece = cells[move.to].querySelector('.lines-piece')
    const [roll] = piece
      .getAnimations()
      .filter((animation) => 'translate' in animation.effect.getKeyframes()[0])
    const points = Array.from({ length: 1001 }, (_, i) => {
      roll.currentTime = (roll.effect.getTiming().duration * i) / 1000
      return middle(piece.firstChild)
    })
    const centres = cells.map(middle)
    const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1])
    const nearest = (point) =>
      centres.reduce((best, at, i) => (gap(at, point) < gap(centres[best], point) ? i : best), 0)
    return {
      visited: [...new Set(points.map(nearest))].map((i) => cells[i].dataset.cell).join(' '),
      miss: Math.max(
        ...path.map((i) => Math.min(...points.map((point) => gap(point, centres[i])))),
      ),
    }
  }, text)
}

/** The way from a1 to c1 in `maze`. */
export const roundTheWall = 'a1 a2 a3 a4 b4 c4 c3 c2 c1'

/** Keeps the timers that are pending in `window.timers`. */
export async function trackTimers(page) {
  await page.evaluate(() => {
    const { setTimeout, clearTimeout } = window
    window.timers = new Set()
    window.setTimeout = (run, ms) => {
      const id = setTimeout(() => (window.timers.delete(id), run()), ms)
      window.timers.add(id)
      return id
    }
    window.clearTimeout = (id) => (window.timers.delete(id), clearTimeout(id))
    window.setInterval = window.requestAnimationFrame = () => window.timers.add('loop')
  })
}

export const turn = (page) => page.evaluate(() => window.store.getState().game.position.turn)

/** Adds a style sheet after the board's own. */
export const style = (page, content) => page.addStyleTag({ content })
