// The list of unfinished games, and the offer of the earlier game after a new one.
import { createGame, encodeGame, seek } from '@lines/core'
import { dailyPuzzle, puzzles } from '@lines/puzzles'
import { audit } from '../../../packages/react/e2e/axe.js'
import { finishedGame } from '../../../packages/game/test/games.js'
import {
  abandon,
  boardOn,
  button,
  expect,
  expectBoard,
  link,
  openWith,
  playAnyMove,
  playMoves,
  stat,
  test,
} from './demo.js'

const game = seek(finishedGame('unfinished'), 9)
const rows = (page) => page.getByRole('listitem')

test('a game of every kind is listed, and goes on from the list', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-03-10T12:00'))
  const puzzle = puzzles.find(({ solution }) => solution.length > 1)
  const day = ['01', '02', '03', '04', '05', '06', '07']
    .map((date) => `2027-03-${date}`)
    .find((day) => dailyPuzzle(day).solution.length > 1)
  const kinds = [
    ['classic', /^Classic/],
    ['custom/classic+width=7+height=7', /^Custom.*7×7/],
    [`challenge/${encodeGame(createGame(game.start))}/10`, /^Challenge/],
    [`practice/${encodeGame(game)}`, /^Practice/],
    ['daily', /^Daily.*10 Mar/],
    ['daily/2027-03-08', /^Daily.*8 Mar/],
    [`puzzle/${puzzle.id}`, /^Two steps 1/, puzzle],
    [`puzzle/${day}`, /^Daily puzzle/, dailyPuzzle(day)],
  ]
  const boards = new Map()
  for (const [path, , puzzle] of kinds) {
    // By way of a page with no board, so that the last one is gone.
    await page.goto('./#/open')
    await page.getByRole('grid').waitFor({ state: 'detached' })
    await page.goto(`./#/${path}`)
    if (puzzle) await playMoves(page, createGame(puzzle.options), puzzle.solution.slice(0, 1))
    else await playAnyMove(page)
    boards.set(path, await boardOn(page))
  }

  await page.goto('./#/modes')
  await page.getByRole('link', { name: 'Games in progress · 8' }).click()
  for (const [path, name] of kinds) {
    await page.getByRole('link', { name }).click()
    await expect.poll(() => boardOn(page)).toEqual(boards.get(path))
    expect(new URL(page.url()).hash).toBe(`#/${path}`)
    await page.goBack()
  }
  await expect(rows(page)).toHaveCount(kinds.length)
})

test('a game that was put aside can be deleted, restored and resumed, and costs no other', async ({
  page,
}) => {
  await openWith(page, game)
  await abandon(page)
  await expect(button(page, 'Bring back')).toBeVisible()
  await playAnyMove(page)
  await expect(button(page, 'Bring back')).toHaveCount(0)
  await page.goto('./#/games')
  const aside = page.locator('section', { hasText: 'Put aside' })
  const box = await aside.boundingBox()
  await aside.getByRole('button', { name: /^Delete: Standard.* 9 moves/ }).dblclick()
  await expect(aside.getByRole('status')).toHaveText('Deleted')
  await expect(aside.getByRole('link')).toHaveCount(0)
  expect(await aside.boundingBox()).toEqual(box)
  await audit(page)

  await expect(aside.getByRole('button', { name: /^Undo/ })).toBeFocused()
  await page.keyboard.press('Enter')
  await aside.getByRole('link').click()
  await expectBoard(page, game)
  await page.goBack()
  await expect(rows(page)).toHaveText([/ 1 move/, / 9 moves/])
  for (const row of await rows(page).all()) await row.getByRole('button').click()
  await page.reload()
  await expect(page.getByText('No game is in progress')).toBeVisible()
  await link(page, 'Back to the game').click()
  await expect(page.locator('[data-color]')).toHaveCount(3)
})

test('“Bring back” returns a timed game with its clock, and a double click undoes no move', async ({
  page,
}) => {
  await page.clock.install()
  await page.goto('./#/blitz')
  await playAnyMove(page)
  const board = await boardOn(page)
  await page.clock.runFor(60_000)
  await abandon(page)
  await expect(stat(page, 'time')).toHaveText('3:00')
  await page.clock.runFor(30_000)
  await button(page, 'Bring back').dblclick()
  await expect(stat(page, 'time')).toHaveText(/^(2:00|1:[45]\d)$/)
  expect(await boardOn(page)).toEqual(board)
  await button(page, 'Undo').click()
  await expect(button(page, 'Redo')).toBeVisible()
})
