import { coordsOf, encodeGame } from '@lines/core'
import { beforeLastMove, finishedGame, finishedGames } from '../../../packages/game/test/games.js'
import { button, expect, link, openWith, test, withScores } from './demo.js'

const [game, ...others] = finishedGames(3)
const focused = (page) => page.locator(':focus')

async function press(page, key, times = 1) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key)
}

/** Walks the cursor from one cell to another. */
async function walk(page, rules, from, to) {
  const [a, b] = [from, to].map((cell) => coordsOf(rules, cell))
  await press(page, b.row > a.row ? 'ArrowDown' : 'ArrowUp', Math.abs(b.row - a.row))
  await press(page, b.column > a.column ? 'ArrowRight' : 'ArrowLeft', Math.abs(b.column - a.column))
}

/** Opens a game, gets in by an arrow, and ends it with an Enter that stays down. */
async function finishByKeys(page, game, path?) {
  const { rules } = game.start
  const { from, to } = game.moves.at(-1)
  await openWith(page, beforeLastMove(game), path)
  await page.locator('[data-color]').first().waitFor()
  await press(page, 'ArrowDown')
  await walk(page, rules, 0, from)
  await press(page, 'Enter')
  await walk(page, rules, from, to)
  await page.keyboard.down('Enter')
}

/** Presses an arrow until a control has the focus. */
async function goTo(page, key, control) {
  const isThere = () => control.evaluate((element) => element.matches(':focus'))
  for (let i = 0; i < 20 && !(await isThere()); i++) await press(page, key)
  await expect(control).toBeFocused()
}

test('a whole visit takes only the arrows and Enter', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 })
  await finishByKeys(page, game)
  const onward = page.locator('.lg-ending .lines-primary')
  await expect(onward).toBeFocused()
  for (let i = 0; i < 3; i++) await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await expect(onward).toBeFocused()

  await goTo(page, 'ArrowDown', button(page, 'Play again'))
  await press(page, 'Enter')
  await expect(page.locator('[data-color]')).toHaveCount(3)
  await expect(focused(page)).toHaveRole('gridcell')

  // A held arrow stops at the edge, a new press goes on, and the opposite one comes back.
  await press(page, 'PageUp')
  for (let i = 0; i < 12; i++) await page.keyboard.down('ArrowDown')
  await page.keyboard.up('ArrowDown')
  const edge = await focused(page).getAttribute('data-cell')
  await press(page, 'ArrowDown')
  await expect(focused(page)).not.toHaveRole('gridcell')
  await press(page, 'ArrowUp')
  await expect(focused(page)).toHaveAttribute('data-cell', edge)

  await press(page, 'ArrowUp', 9)
  await goTo(page, 'ArrowRight', link(page, 'Settings'))
  await press(page, 'Enter')
  await expect(page.getByRole('radio').first()).toBeVisible()
  const sound = page.getByRole('switch', { name: 'Sound' })
  await goTo(page, 'ArrowDown', sound)
  const wasOn = await sound.isChecked()
  await press(page, 'Enter')
  await expect(sound).toBeChecked({ checked: !wasOn })
  await goTo(page, 'ArrowUp', link(page, 'Back to the game'))
  await press(page, 'Enter')
  await expect(focused(page)).toHaveRole('gridcell')
})

test('an ending beside a flat board takes the focus too', async ({ page }) => {
  const flat = finishedGame('flat', { height: 5 })
  await finishByKeys(page, flat, 'custom/standard+height=5')
  const onward = page.locator('.lg-aside .lines-primary')
  await expect(onward).toBeFocused()
  await page.keyboard.down('Enter')
  await expect(onward).toBeFocused()
})

/** Runs in the page. Tries every arrow from every control, and names those with no way there or back. */
function cutOff() {
  const TO_EDGE = { ArrowUp: 'PageUp', ArrowDown: 'PageDown', ArrowLeft: 'Home', ArrowRight: 'End' }
  const focus = () => document.activeElement
  const send = (key) =>
    !focus().dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }))
  const nameOf = (control) => control.ariaLabel ?? (control.closest('label') ?? control).textContent
  // News of an achievement would cover the header for some seconds.
  document.querySelector('.lg-news')?.style.setProperty('display', 'none')
  if (focus().tabIndex < 0) send('ArrowDown')
  const start = focus()
  const ways = new Map([[start, []]])
  for (const [control, next] of ways)
    for (const key of Object.keys(TO_EDGE)) {
      // These would change the value, and with it the page.
      if (/Left|Right/.test(key) && control.matches('[type=range], [type=number]')) continue
      control.focus()
      // Only the grid's edge leads anywhere new, and each cell on the way would cost a render.
      if (control.dataset.cell) send(TO_EDGE[key])
      const edge = focus()
      for (let i = 0; i < 20 && focus() === edge && send(key); i++);
      for (const reached of [edge, focus()]) {
        next.push(reached)
        if (!ways.has(reached)) ways.set(reached, [])
      }
    }
  const leadBack = new Set([
    start,
    ...(start.dataset.cell ? document.querySelectorAll('[data-cell]') : []),
  ])
  for (const control of leadBack)
    for (const [other, next] of ways) if (next.includes(control)) leadBack.add(other)
  return [...document.querySelectorAll('a, button, input, select, textarea')]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => !control.matches(':disabled, [inert] *') && !leadBack.has(control))
    .map(nameOf)
}

const word = encodeGame(game)
const paths =
  `standard blitz daily today journey stage/points-3 modes games custom scores settings open
  puzzles puzzle/order-1 editor calendar achievements lesson watch/${word} review/${word}/12`.split(
    /\s+/,
  )

for (const [width, height] of [
  [1920, 1080],
  [360, 640],
])
  test(`arrows lead to every control and back, at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height })
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await openWith(page, beforeLastMove(game))
    await withScores(page, others)
    for (const path of paths) {
      await page.evaluate(() => document.querySelector('h1').setAttribute('data-old', ''))
      await page.goto(`./#/${path}`)
      await page.locator('h1:not([data-old])').waitFor({ state: 'attached' })
      await page.locator('.lg-card').first().waitFor()
      await page.locator('.lg-card > progress').waitFor({ state: 'detached' })
      expect.soft(await page.evaluate(cutOff), path.slice(0, 20)).toEqual([])
    }
  })

test('a control that disables itself leaves the focus in the game', async ({ page }) => {
  await page.goto('./#/calendar')
  await button(page, 'Earlier month').press('Enter')
  await goTo(page, 'ArrowRight', button(page, 'Later month'))
  await press(page, 'Enter')
  await expect(button(page, 'Later month')).toBeDisabled()
  await expect(page.locator('.lines-game :focus:not(:disabled)')).toHaveCount(1)
})

test('a gamepad plays, with a cursor that shows even after a mouse', async ({ page }) => {
  await page.goto('./#/standard')
  await page.locator('[data-cell=a1]').click()
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }))
    navigator.getGamepads = () => [null, { buttons, axes: [0, 0] }]
    dispatchEvent(new Event('gamepadconnected'))
  })
  const [A, B, UP, RIGHT] = [0, 1, 12, 15]
  const tap = (at) =>
    page.evaluate(async (at) => {
      for (const pressed of [true, false]) {
        navigator.getGamepads()[1].buttons[at].pressed = pressed
        await new Promise(requestAnimationFrame)
      }
    }, at)
  const cursor = page.locator('[data-cursor]')
  // Its code is still on the way.
  await expect.poll(() => tap(B).then(() => cursor.count())).toBe(1)
  await tap(RIGHT)
  await expect(cursor).toHaveAttribute('data-cell', 'b1')
  await expect(cursor).toHaveCSS('outline-style', 'solid')

  await tap(UP)
  for (let i = 0; i < 9; i++) await tap(RIGHT)
  await expect(link(page, 'Settings')).toHaveCSS('outline-style', 'solid')
  await tap(A)
  await expect(page.locator('.lg-page [data-cursor]')).toBeFocused()
  await tap(B)
  await expect(cursor).toHaveRole('gridcell')

  // The game's styles do not reach a control beside it.
  await page.evaluate(() => document.body.appendChild(document.createElement('button')).focus())
  await expect(page.locator('body > button')).toHaveCSS('outline-style', 'solid')

  await page.locator('[data-cell=a1]').click()
  await expect(cursor).toHaveCount(0)
  await expect(page.locator('body > button')).toHaveCSS('outline-style', 'none')
})
