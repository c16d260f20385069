// Under `secret` a seed is 64 digits, and no seed that the game might make up will do.
import { formatGame, seek } from '@lines/core'
import { finishedGame } from '../../../packages/game/test/games.js'
import {
  abandon,
  boardOn,
  button,
  expect,
  expectBoard,
  hurryThrough,
  link,
  playAnyMove,
} from './demo.js'
import { playMoves, sendText, test } from './demo.js'

const game = finishedGame('c0ffee42'.repeat(8), { secret: true, colorCount: 3, turnLimit: 12 })

test.use({ viewport: { width: 320, height: 640 }, reducedMotion: 'reduce' })

const expectNoSpill = async (page) =>
  expect(await page.locator('.lg-scroller').evaluate((box) => box.scrollWidth)).toBeLessThan(321)

test('a secret game is replayed, reviewed, played on from and taken up as a challenge', async ({
  page,
}) => {
  await page.goto('./')
  await sendText(page, 'paste', formatGame(game))
  await expectBoard(page, game)
  await expectNoSpill(page)

  await link(page, 'Review').click()
  await expect(page.locator('.lg-grade')).toBeVisible()
  await page.goto(`${page.url()}/3`)
  await expectBoard(page, seek(game, 2))
  await page.getByRole('link', { name: /^Play on/ }).click()
  await button(page, 'Hint').click()
  await expect(page.locator('[data-mark=hint]')).toHaveCount(1)
  await playMoves(page, game, [game.moves[2]])
  await expectBoard(page, seek(game, 3))
  await page.goto('./#/games')
  await expect(page.getByRole('heading', { name: 'Games in progress' })).toBeVisible()
  await expectNoSpill(page)

  await sendText(page, 'paste', formatGame(game))
  await page.getByRole('link', { name: /^Beat/ }).first().click()
  await hurryThrough(page, game)
  await expect(page.getByRole('group', { name: 'Game over' })).toContainText('A tie')
  await button(page, 'New game').click()
  await expectBoard(page, seek(game, 0))
})

test('custom rules with secret chance are saved, dealt afresh and played by the coach', async ({
  page,
}) => {
  await page.goto('./#/custom/standard+secret=true')
  await expect(page.locator('.lg-rules-line')).toContainText('Secret chance')
  await playAnyMove(page)
  await expect(page.locator('[data-color]')).toHaveCount(6)
  const board = await boardOn(page)
  await page.reload()
  await expect.poll(() => boardOn(page)).toEqual(board)
  await abandon(page)
  await expect(page.locator('[data-color]')).toHaveCount(3)

  await page.goto('./#/coach/standard+secret=true')
  await expect.poll(() => page.locator('[data-color]').count()).toBeGreaterThan(3)
})
