import { audit } from './axe.js'
import { cell, click, cutTexts, expect, maze, settled, show, test, turn } from './host.js'

const rules = { hammers: 1, bombs: 1 }
const doomed = (page) => page.locator('[data-mark=remove]')

test('a mouse shows a tool’s targets as it hovers, and one click uses it @element', async ({
  page,
}) => {
  await show(page, { ...maze, rules })
  await page.getByRole('button', { name: 'Bomb' }).click()
  await cell(page, 'a2').hover()
  await expect(doomed(page)).toHaveCount(4)
  await click(page, 'a2')
  await expect(cell(page, 'b3')).not.toHaveAttribute('data-color')
})

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 640 } })

  test('a full board offers a tool, which one tap aims and a second uses @element', async ({
    page,
  }) => {
    await show(page, {
      rules: { ...rules, map: 'x...x/.s.m./.....', colorCount: 8 },
      seed: 'end',
      board: '..yb./g.*gb/brgbo',
    })
    for (const name of ['c1', 'b1']) await cell(page, name).tap()
    const offer = page.getByRole('group', { name: 'The board is full' })
    await expect(offer).toBeVisible()
    await settled(page)
    await audit(page)
    expect(await cutTexts(page.locator('html, .lines-panel, button'))).toEqual([])

    await offer.getByRole('button', { name: 'Hammer' }).tap()
    await cell(page, 'b2').tap()
    await expect(doomed(page)).toHaveAttribute('data-ground', 'stone')
    expect(await turn(page)).toBe(1)
    await cell(page, 'b2').tap()
    await expect(cell(page, 'b2')).not.toHaveAttribute('data-ground')
  })
})
