// fit="contain", which the styles alone carry out.
import ru from '@lines/react/locales/ru'
import { cell, click, expect, maze, show, style, test } from './host.js'
import { noDurations } from './sites.js'

const sized = (width, height) => ({ seed: 1, rules: { width, height, lineLength: 3 } })
const russian = Object.fromEntries(
  Object.entries(ru).filter(([, word]) => word.constructor === String),
)
const everything = { preset: 'levels', seconds: 60, passing: true, goal: { score: 900 } }

/** Gives the host's box a size, and measures the board in it at once. */
const measureIn = (page, width, height) =>
  page.evaluate(
    ([width, height]) => {
      const host = document.getElementById('host')
      Object.assign(host.style, { width: `${width}px`, height: height ? `${height}px` : '' })
      const boxOf = (selector) => window.all(selector)[0]?.getBoundingClientRect()
      const [box, frame, grid, hud, cell] = [
        '#host',
        '.lines-frame',
        '.lines-grid',
        '.lines-hud',
        '.lines-cell',
      ].map(boxOf)
      const [scroller] = window.all('.lines-frame')
      const stage = boxOf('.lines-stage')
      const beyond = (inner, outer) =>
        Math.max(
          outer.left - inner.left,
          outer.top - inner.top,
          inner.right - outer.right,
          inner.bottom - outer.bottom,
        )
      return {
        cell: cell.width,
        isSquare: Math.abs(cell.width - cell.height) < 0.5,
        spills: beyond(frame, box) > 0.5 || beyond(grid, stage) > 0.5,
        scrolls:
          scroller.scrollHeight > scroller.clientHeight ||
          scroller.scrollWidth > scroller.clientWidth,
        slack: Math.min(box.width - frame.width, box.height - frame.height),
        isBeside: hud?.left >= grid.right,
      }
    },
    [width, height],
  )

test('any board fills any box, or scrolls in it with cells that can be played @element', async ({
  page,
}) => {
  for (const board of [
    ...[sized(8, 8), sized(26, 3), sized(3, 26), sized(14, 7), sized(26, 26)],
    { seed: 1, rules: 'levels' },
    { seed: 1, hud: false },
    { seed: 1, hud: false, controls: { undo: true } },
    { seed: 1, rules: everything, messages: russian, explain: true },
  ]) {
    await show(page, { ...board, fit: 'contain' })
    for (const [width, height] of [
      [300, 300],
      [240, 600],
      [340, 600],
      [900, 220],
      [600, 500],
      [1200, 700],
      [90, 60],
    ]) {
      const { cell, isSquare, spills, scrolls, slack } = await measureIn(page, width, height)
      const name = JSON.stringify([board.rules, board.hud, width, height])
      expect.soft(spills, name).toBe(false)
      expect.soft(isSquare, name).toBe(true)
      expect.soft(cell, name).toBeGreaterThan(9.9)
      expect.soft(slack, name).toBeLessThan(12)
      // It scrolls only once its cells are as small as they may be.
      if (scrolls) expect.soft(cell, name).toBeLessThan(24.5)
      if (width >= 340 && height >= 500) expect.soft(scrolls, name).toBe(false)
    }
    await page.evaluate(() => window.root.unmount())
  }
})

test('the figures stand beside the grid in a low, wide box, and above it in others', async ({
  page,
}) => {
  await show(page, { ...maze, fit: 'contain' })
  expect(await measureIn(page, 800, 300)).toMatchObject({ isBeside: true, scrolls: false })
  expect(await measureIn(page, 500, 500)).toMatchObject({ isBeside: false, scrolls: false })
})

test('in a window at 400% zoom it scrolls, with cells of 24 px', async ({ page }) => {
  await show(page, { ...maze, fit: 'contain' })
  const { cell: size, ...others } = await measureIn(page, 320, 220)
  expect(size).toBeGreaterThan(23)
  expect(others).toMatchObject({ scrolls: true, spills: false })
  await click(page, 'c5 e6')
  await expect(cell(page, 'c5')).not.toHaveAttribute('data-color')
})

test('a ball that is dragged out of the box brings no scroll bar', async ({ page }) => {
  await show(page, { ...maze, fit: 'contain' })
  await measureIn(page, 400, 400)
  await cell(page, 'a1').hover()
  await page.mouse.down()
  await page.mouse.move(700, 600, { steps: 4 })
  expect((await measureIn(page, 400, 400)).scrolls).toBe(false)
})

test('with no padding, no corner of the card cuts a figure’s label', async ({ page }) => {
  await style(page, '#host { width: 340px; height: 420px; --lines-padding: 0 }')
  await show(page, { ...maze, fit: 'contain' })
  const isHitAtItsCorner = (label) => {
    const { x, y } = label.getBoundingClientRect()
    return label.getRootNode().elementFromPoint(x + 1, y + 2) === label
  }
  expect(await page.locator('.lines-label').first().evaluate(isHitAtItsCorner)).toBe(true)
})

test('it fits where a site has given everything a duration of 0.01 ms', async ({ page }) => {
  await style(page, `${noDurations} #host { width: 700px; height: 400px }`)
  await show(page, { ...maze, fit: 'contain' })
  await expect
    .poll(() => measureIn(page, 700, 400))
    .toMatchObject({ spills: false, scrolls: false })
})

test('in a parent with no height, or no width, it takes what it needs @element', async ({
  page,
}) => {
  await show(page, { ...maze, fit: 'contain' })
  expect((await measureIn(page, 400)).cell).toBeGreaterThan(45)
  await style(page, '#host { float: left; width: auto !important }')
  expect((await measureIn(page, 0, 900)).cell).toBeGreaterThan(70)
})

for (const [name, board, width, height] of [
  ['a square', {}, 320, 340],
  ['a strip', { width: 26, height: 3 }, 700, 260],
  ['a grid beside its figures', {}, 700, 240],
])
  test(`the end panel of ${name} stays on the stage`, async ({ page }) => {
    await show(page, { seed: 1, rules: { ...board, turnLimit: 1 }, fit: 'contain', motion: 'none' })
    await page.evaluate(() => {
      const { game, makeMove } = window.store.getState()
      makeMove(window.core.legalMoves(game.position)[0])
    })
    await page.getByRole('group').waitFor()
    expect(await measureIn(page, width, height)).toMatchObject({ spills: false, scrolls: false })
    const [panel, stage] = [
      await page.getByRole('group').boundingBox(),
      await page.locator('.lines-stage').boundingBox(),
    ]
    expect(panel.y).toBeGreaterThanOrEqual(stage.y)
    expect(panel.y + panel.height).toBeLessThanOrEqual(stage.y + stage.height)
  })

test('a server’s HTML fits before any script has run, under a strict policy', async ({ page }) => {
  const props = { ...sized(12, 6), fit: 'contain' }
  await page.goto(`/?props=${encodeURIComponent(JSON.stringify(props))}`)
  const { cell, ...others } = await measureIn(page, 500, 400)
  expect(cell).toBeGreaterThan(36)
  expect(others).toMatchObject({ spills: false, scrolls: false })
})
