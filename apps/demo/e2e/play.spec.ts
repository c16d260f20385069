import { createGame, encodeGame, formatCell } from '@lines/core'
import { expect, test } from '@playwright/test'
import { randomGame } from '../../../packages/core/test/games.js'

test('a seeded game, played to its end by clicks, matches the engine on screen and scoreboard', async ({
  page,
}) => {
  const game = Array.from({ length: 200 }, (_, seed) => randomGame({ seed })).find(
    ({ position }) => position.score,
  )
  const save = JSON.stringify({
    version: 1,
    revision: 1,
    ranked: true,
    game: encodeGame(createGame(game.start)),
  })
  await page.addInitScript((save) => (localStorage['lines:game:standard'] ??= save), save)
  await page.goto('./')
  for (const { from, to } of game.moves)
    for (const at of [from, to])
      await page.locator(`[data-cell=${formatCell(game.start.rules, at)}]`).click()
  await page.reload()
  await expect(page.locator('[data-stat=score] dd')).toHaveText(String(game.position.score))
  expect(
    await page
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.color ?? null)),
  ).toEqual(game.position.board)
  await expect(page.getByRole('listitem')).toHaveText([
    `${game.position.score} in ${game.position.turn} turns`,
  ])
})
