import { formatCell } from '@lines/core'
import { randomGame } from 'lines-testing/games'
import { cell, click, expect, maze, settled, test } from './host.js'

const address = (props) => `/?props=${encodeURIComponent(JSON.stringify(props))}`

async function hydrate(page, props) {
  await page.goto(address(props))
  const boxes = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('.lines-stat, .lines-cell, button, p')].map((at) =>
        at.getBoundingClientRect().toJSON(),
      ),
    )
  const before = await boxes()
  await page.evaluate((props) => window.hydrate(props), props)
  await page.locator('.lines-fit[data-motion] [data-color]').first().waitFor()
  await settled(page)
  return [before, await boxes()]
}

for (const reducedMotion of ['no-preference', 'reduce'])
  for (const props of [{}, { seed: 1 }, { rules: 'levels', storageKey: 'k' }])
    test(`${JSON.stringify(props)} hydrates quietly and shifts nothing, motion ${reducedMotion}`, async ({
      page,
    }) => {
      await page.emulateMedia({ reducedMotion })
      const [before, after] = await hydrate(page, props)
      expect(after).toEqual(before)
    })

test('a save hydrates quietly and shifts nothing', async ({ page }) => {
  const props = { ...maze, storageKey: 'k' }
  await hydrate(page, props)
  await click(page, 'c5 e6')
  const [before, after] = await hydrate(page, props)
  await expect(page.locator('[data-stat=score] dd')).toHaveText('5')
  expect(after).toEqual(before)
})

test("a whole game breaks no rule of default-src 'self'", async ({ page, request }) => {
  const game = randomGame({ seed: 1 })
  const response = await request.get(address({ seed: 1 }))
  expect(response.headers()['content-security-policy']).toBe("default-src 'self'")
  expect(await response.text()).not.toContain('style=')
  await hydrate(page, { seed: 1 })
  const at = (index) => cell(page, formatCell(game.position.rules, index))
  // The fixture fails the test on a violation, which the browser logs as an error.
  for (const [i, { from, to }] of game.moves.entries()) {
    if (i % 2) await at(from).dragTo(at(to))
    else for (const index of [from, to]) await at(index).click()
  }
  await expect(page.getByRole('group', { name: 'Game over' })).toBeVisible()
})
