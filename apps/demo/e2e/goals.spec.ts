import { createGame, encodeGame, formatGame, makeMove, PASS, seek } from '@lines/core'
import { greedyMove } from '../../../packages/coach/test/players.js'
import { dice } from 'lines-testing/games'
import { modeAt } from '../../../packages/game/src/model/routes.js'
import { en } from '../../../packages/game/src/locales/en.js'
import {
  button,
  entries,
  expect,
  expectBoard,
  expectImported,
  exported,
  forgetAll,
  importText,
  link,
  openWith,
  playLastMove,
  playMoves,
  stat,
  test,
} from './demo.js'

/** A game of a mode, played greedily to its end or for some turns. */
function greedyGame(path, turns = Infinity) {
  const roll = dice()
  let game = createGame({ rules: modeAt(path).rules, seed: 'goals' })
  while (!game.position.over && game.position.turn < turns)
    game = makeMove(game, greedyMove(game.position, roll))
  return game
}
const panel = (page) => page.getByRole('group', { name: 'Game over' })

for (const path of ['sprint', 'squares', 'blocks'])
  test(`a game of ${path} ends, ranks, replays and travels in a backup`, async ({
    page,
    browser,
    baseURL,
  }) => {
    const game = greedyGame(path)
    const { name, about } = en.modes[path]
    await openWith(page, seek(game, game.position.turn - 1), path)
    await expect(page.getByText(about)).toBeVisible()
    await playLastMove(page, game)
    await expect(panel(page)).toContainText(`${game.position.score} points`)
    await entries(page).getByRole('link').click()
    await expect(page.getByRole('heading', { name, exact: true })).toBeVisible()
    await page.getByRole('slider').press('End')
    await expectBoard(page, game)
    await link(page, 'Beat this score').click()
    await expectBoard(page, seek(game, 0))

    await link(page, 'Scores').click()
    const other = await browser.newPage({ baseURL, locale: 'en-GB' })
    await other.goto('./#/scores')
    await importText(other, await exported(page))
    await other.getByLabel('Rules').selectOption({ label: name })
    await expect(entries(other)).toHaveCount(1)
    await other.close()
  })

test('Blitz keeps its time through a reload and a backup, and ends when it is up', async ({
  page,
  browser,
  baseURL,
}) => {
  const game = greedyGame('blitz', 12)
  await page.clock.install()
  await openWith(page, createGame(game.start), 'blitz')
  await page.clock.runFor(20_000)
  await expect(stat(page, 'time')).toHaveText('3:00')
  await playMoves(page, game)
  await page.clock.runFor(61_000)
  await page.reload()
  await expect(stat(page, 'time')).toHaveText(/^1:\d\d$/)

  await link(page, 'Scores').click()
  const other = await browser.newPage({ baseURL, locale: 'en-GB' })
  await other.goto('./#/scores')
  await importText(other, await exported(page))
  await expectImported(other, [1, 0, 0])
  await other.goto('./#/blitz')
  await expect(stat(other, 'time')).toHaveText(/^1:\d\d$/)
  await other.close()

  await link(page, 'Back to the game').click()
  await expectBoard(page, game)
  await page.clock.runFor(121_000)
  await expect(panel(page)).toContainText(en.board.ended('time'))
  await expect(button(page, 'Undo')).toBeDisabled()
  await page.reload()
  await expect(entries(page)).toContainText(String(game.position.score))
  await expect(panel(page)).toBeVisible()
})

test('Custom makes a game that can be passed in and won', async ({ page }) => {
  await page.goto('./#/custom')
  await page.getByLabel('Squares').check()
  await expect(page.getByLabel('Balls in a line')).toHaveCount(0)
  await page.getByRole('combobox').selectOption('score')
  await page.getByLabel('Score to reach').fill('5')
  await page.getByLabel('Move limit').fill('40')
  await page.getByLabel('Passing').check()
  await button(page, 'Play').click()
  await button(page, 'Pass').click()
  await expect(stat(page, 'turnsLeft')).toHaveText('39')

  const path = new URL(page.url()).hash.slice(2)
  const won = greedyGame(path)
  expect(won.position.outcome).toBe('goal')
  await forgetAll(page)
  await openWith(page, seek(won, won.position.turn - 1), path)
  await playLastMove(page, won)
  await expect(panel(page)).toContainText(en.board.ended('goal'))
})

test('a game with a pass opens from its record, and is reviewed', async ({ page }) => {
  const game = makeMove(createGame({ rules: { passing: true }, seed: 1 }), PASS)
  await page.goto('./#/open')
  await page.getByLabel('Link or record').fill(formatGame(game))
  await button(page, 'Open').click()
  await expect(page).toHaveURL(new RegExp(encodeGame(game)))
  await link(page, 'Review').click()
  await page.locator('.lg-move-list a').first().click()
  await expect(page.locator('.lg-remarks')).toContainText('You played pass.')
})
