import { dice } from 'lines-testing/games'
import { expect, settled, test } from '../../react/e2e/host.js'
import { open, script } from './site.js'

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 300)
const BURST = 25

// The runner slows down with every step that one test has taken, so a long run is many tests.
const ROUND = Math.min(ACTIONS, 500)

// The last value of some is a mistake.
const attributes = {
  rules: ['classic', 'levels', 'goal=10 turnLimit=5 passing=true', 'seconds=2', 'width=1'],
  seed: ['a', 'b', null],
  'storage-key': ['k', 'other', null],
  theme: ['dark', 'retro', 'inherit', 'drak'],
  motion: ['full', 'reduced', 'none'],
  hud: ['false', null],
  'read-only': ['', null, null],
  paused: ['', null, null],
  hint: ['a1-c3', null, 'z99'],
  highlights: ['good: a1 b2; bad: c3', null],
}
const keys = ['ArrowDown', 'ArrowRight', 'Enter', 'Escape', 'Tab', 'Control+z']

/** Each action, with its share of the whole. None waits for anything to be drawn. */
function actionsOf(page, element, roll) {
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
      document.body.append(element)
    }, roll(2))
  return [
    [8, move],
    [2, () => click('button')],
    [3, () => page.keyboard.press(any(keys))],
    [3, changeAttribute],
    [1, takeOutAndBack],
  ].flatMap(([share, action]) => Array(share).fill(action))
}

for (let seed = 1; seed <= ACTIONS / ROUND; seed++)
  test(`after every burst of random actions from seed ${seed}, the element shows its game`, async ({
    page,
  }) => {
    test.setTimeout(60_000 + 500 * ROUND)
    const element = await open(page, `${script}<lines-board seed="a"></lines-board>`)
    const roll = dice(seed)
    const actions = actionsOf(page, element, roll)
    const positions = new Set()

    for (let done = 0; done < ROUND; done += BURST) {
      for (let i = 0; i < BURST; i++) await actions[roll(actions.length)]()
      await element.evaluate((element) => {
        for (const name of ['theme', 'hint', 'read-only', 'paused']) element.removeAttribute(name)
        if (element.getAttribute('rules') === 'width=1') element.removeAttribute('rules')
        // A timed game hides its balls while it is paused or asks a question.
        element.shadowRoot.querySelector('.lines-asking .lines-primary')?.click()
        element.store.getState().setPaused(false)
      })
      await settled(page)
      const { drawn, board } = await element.evaluate(({ shadowRoot, store }) => ({
        drawn: [...shadowRoot.querySelectorAll('[data-cell]')].map(
          (cell) => cell.querySelector('.lines-piece > [data-ball]')?.dataset.ball ?? null,
        ),
        board: store.getState().game.position.board,
      }))
      expect(drawn, `after ${done + BURST} actions`).toEqual(board)
      positions.add(board.join())
    }
    // A monkey that was stuck somewhere would prove nothing.
    expect(positions.size).toBeGreaterThan(ROUND / BURST / 2)
  })
