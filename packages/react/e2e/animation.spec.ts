import {
  cell,
  click,
  expect,
  maze,
  recordAnimations,
  roundTheWall,
  settled,
  show,
  test,
  traceRoll,
  trackTimers,
} from './host.js'

test('a moving ball passes through each cell of its path, in order', async ({ page }) => {
  await show(page)
  const { visited, miss } = await traceRoll(page, 'a1-c1')
  expect(visited).toBe(roundTheWall)
  expect(miss).toBeLessThan(2)
})

test('a spawn, a pick, a refusal, a move and a clear each animate @element', async ({ page }) => {
  const started = await recordAnimations(page)
  await show(page)
  expect(await started()).toEqual(['lines-piece scale'])
  await click(page, 'h8')
  expect(await started()).toEqual(['lines-piece transform'])
  await click(page, 'h1')
  expect(await started()).toEqual(['lines-piece transform'])
  await click(page, 'c5 e6')
  expect(await started()).toEqual(
    expect.arrayContaining([
      'lines-ghost translate',
      'lines-ghost opacity',
      'lines-points transform',
    ]),
  )
})

test('a new level wipes the board under a banner', async ({ page }) => {
  await show(page, { ...maze, rules: { movesPerLevel: 1 } })
  const started = await recordAnimations(page)
  await click(page, 'a1 c1')
  await expect(page.locator('.lines-banner')).toHaveCSS('opacity', '1')
  expect(await started()).toEqual(
    expect.arrayContaining(['lines-ghost opacity', 'lines-piece scale']),
  )
})

test('selecting does not cut a turn short @element', async ({ page }) => {
  await show(page, { ...maze, speed: 0.2 })
  await click(page, 'c5 e6 a1')
  await expect(cell(page, 'a1')).toHaveAttribute('aria-selected', 'true')
  await expect(page.locator('.lines-ghost')).toHaveCount(5)
})

test('a board at rest has no animation, timer, ghost or inline style @element', async ({
  page,
}) => {
  await trackTimers(page)
  await show(page)
  await page.evaluate(async () => {
    for (const at of [34, 44, 0, 2, 1])
      await window.flushSync(() => window.store.getState().pick(at))
  })
  expect(await page.evaluate(() => window.timers.size)).toBeGreaterThan(0)
  await settled(page)
  const busy = () => [
    window.timers.size,
    window.animations().length,
    window.all('[data-actor], [style*=":"]').length,
  ]
  await expect.poll(() => page.evaluate(busy)).toEqual([0, 0, 0])
})
