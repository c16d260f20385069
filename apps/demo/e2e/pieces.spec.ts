import { createGame, encodeGame, impasseOf, legalMoves, makeMove } from '@lines/core'
import { rulesPath } from '../../../packages/game/src/model/routes.js'
import { audit } from '../../../packages/react/e2e/axe.js'
import { button, expect, link, openWith, test } from './demo.js'

const cell = (page, name) => page.locator(`[data-cell=${name}]`).last()

test('a map is typed, mended, painted and played, and its link opens it again', async ({
  page,
}) => {
  await page.goto('./#/custom')
  await page.getByRole('switch', { name: 'Walls, wilds and tools' }).click()
  const text = page.getByLabel('The map as text')
  await text.fill('x....\n.s..\n.....')
  await button(page, 'Play').click()
  await expect(text).toBeFocused()
  await expect(text).toHaveAccessibleDescription('Row 2 has 4 cells, but needs 5.')
  await text.fill('x....\n.s...\n.....')
  await page.getByRole('radio', { name: 'stone' }).click()
  await cell(page, 'd2').click()
  await expect(text).toHaveValue('x....\n.s.s.\n.....')
  await page.getByLabel('Goal').selectOption('stones')
  await page.getByLabel('Bombs').fill('1')
  await audit(page)
  await button(page, 'Play').click()
  await expect(page).toHaveURL(/map=xoooo-ososo-ooooo/)
  await page.reload()
  await button(page, 'Bomb, 1 left').click()
  await cell(page, 'c2').click()
  await expect(page.getByRole('group', { name: 'Game over' })).toContainText('You win!')
})

test('a full board is given up, and is not out of time', async ({ page }) => {
  const rules = { map: 'x...x/..s../x...x', colorCount: 8, hammers: 1, seconds: 600 }
  let game = createGame({ rules, seed: 1 })
  while (!impasseOf(game.position)) game = makeMove(game, legalMoves(game.position)[0])
  await openWith(page, game, rulesPath('custom', game.start.rules))
  await button(page, 'Give up').click()
  await expect(page.getByRole('group', { name: 'Game over' })).toContainText('The board is full')
})

test('a review shows a tool’s turn with no verdict, and the next move with its own', async ({
  page,
}) => {
  const start = createGame({ rules: { map: 's..../...../.....', hammers: 1 }, seed: 1 })
  const hammered = makeMove(start, { from: 0, to: 0, tool: 'hammer' })
  const game = makeMove(hammered, legalMoves(hammered.position)[0])
  await page.goto(`./#/review/${encodeGame(game)}`)
  await link(page, '1 Hammer a1').click()
  await expect(page.getByText('does not judge the use of a tool')).toBeVisible()
  await button(page, 'Step forward').click()
  await expect(page.locator('.lg-remarks span[data-verdict]')).toBeVisible()
})
