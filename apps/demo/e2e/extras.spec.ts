import { decodeGame, encodeGame, seek } from '@lines/core'
import { beforeLastMove, finishedGame, finishedGames } from '../../../packages/game/test/games.js'
import records from '../../../packages/game/test/samples/feats.json' with { type: 'json' }
import {
  button,
  expect,
  openWith,
  playLastMove,
  playMoves,
  stat,
  test,
  withScores,
} from './demo.js'

const [game] = finishedGames(1)

test('the friend’s score at the same turn stands beside the player’s', async ({ page }) => {
  const firstClear = game.moves.findIndex((_, turn) => seek(game, turn + 1).position.score)
  await page.goto(`./#/challenge/${encodeGame(game)}`)
  await playMoves(page, game, game.moves.slice(0, firstClear))
  await expect(stat(page, 'friend')).toHaveText('0')
  await playMoves(page, game, [game.moves[firstClear]])
  await expect(stat(page, 'friend')).toHaveText(String(seek(game, firstClear + 1).position.score))
})

test('a cross has a flourish, which then goes', async ({ page }) => {
  const { game: cross } = decodeGame(records.cross)
  await openWith(page, beforeLastMove(cross), 'lines95')
  await page.clock.install()
  await playLastMove(page, cross)
  await expect(page.locator('.lg-feat')).toHaveText(/^A cross of \d+!$/)
  await expect(page.locator('.lg-flourish')).toHaveCount(0)
})

test('the menu shows a mode’s best and its game in progress', async ({ page }) => {
  await openWith(page, seek(finishedGame('under way'), 3))
  await withScores(page, [game])
  await page.goto('./#/modes')
  const row = page.getByRole('link', { name: /^Standard/ })
  await expect(row).toContainText(`Best ${game.position.score}`)
  await expect(row).toContainText('In progress')
  await expect(page.locator('.lg-mode b:first-child')).toHaveText([
    'Journey',
    'Daily',
    'Puzzles',
    'Standard',
  ])
  await button(page, 'More ways to play').click()
  await expect(page.locator('.lg-more .lg-picture')).toHaveCount(9)
  await expect(page.getByRole('link', { name: /^Classic/ })).not.toContainText('In progress')
})

test('a painted ball keeps its colour and its new name', async ({ page }) => {
  await page.goto('./#/settings')
  await page.locator('.lg-dab-balls').getByLabel('green').check()
  await page.getByLabel('Any other colour').fill('#e23f3c')
  await expect(page.locator('.lg-warning').first()).toContainText('look alike')
  await page.locator('.lg-paints').getByLabel('pink').check()
  await page.reload()
  await page.goto('./#/lesson')
  await expect(page.getByRole('gridcell', { name: /pink/ }).first()).toBeVisible()
  await expect(page.locator('[data-ball=green]').first()).toHaveCSS('--_color', '#ff8fc7')
})
