import { click, expect, test } from '../../react/e2e/host.js'

test('a full board asks allowTool, and reports a tool’s move and giving up', async ({ page }) => {
  await page.evaluate(async () => {
    const { createGame, makeMove, parseRules } = window.core
    const { rules } = parseRules('map=x..../...../..... colorCount=8 hammers=1')
    const dealt = createGame({ rules, seed: 1, board: '..brg/gbrgb/brgbo' })
    const board = Object.assign(document.createElement('lines-board'), {
      game: makeMove(dealt, { from: 2, to: 1 }),
      allowTool: async (tool) => window.heard.push(tool) > 0,
      motion: 'none',
    })
    window.heard = []
    board.addEventListener('lines-giveup', () => window.heard.push('give up'))
    board.addEventListener('lines-move', ({ detail }) => window.heard.push(detail.move))
    document.getElementById('host').append(board)
  })
  await page.getByRole('button', { name: 'Give up' }).click()
  await page.getByRole('button', { name: 'Hammer' }).first().click()
  await click(page, 'a2')
  expect(await page.evaluate(() => window.heard)).toEqual([
    'give up',
    'hammer',
    { from: 5, to: 5, tool: 'hammer' },
  ])
})
