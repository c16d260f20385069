import { createGame, presets, seek } from '@lines/core'
import messages from '@lines/react/locales/en'
import { randomGame } from 'lines-testing/games'
import { finishedGames } from '../../../packages/game/test/games.js'
import {
  boardOn,
  button,
  entries,
  expect,
  expectBoard,
  link,
  openMode,
  openWith,
  playAnyMove,
  playMoves,
  savedGame,
  scores,
  stat,
  test,
} from './demo.js'

const [game] = finishedGames(3)

test('a first visit opens straight into a standard game', async ({ page }) => {
  await page.goto('./')
  await expect(page).toHaveURL(/#\/standard$/)
  await expect(page.getByRole('gridcell')).toHaveCount(64)
  await expect(page.locator('[data-color]')).toHaveCount(3)
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('a seeded game, played to its end by clicks, matches the engine on screen and scoreboard', async ({
  page,
}) => {
  await openWith(page, createGame(game.start))
  await playMoves(page, game)
  await expect(entries(page)).toHaveCount(1)
  for (const reload of [false, true]) {
    if (reload) await page.reload()
    await expectBoard(page, game)
    await expect(stat(page, 'score')).toHaveText(String(game.position.score))
    await expect(stat(page, 'last')).toHaveText(String(game.position.score))
    await expect(entries(page).locator('td')).toContainText([
      '1',
      'You',
      String(game.position.score),
      String(game.position.turn),
    ])
  }
  await button(page, 'Play again').click()
  await expect(scores(page)).toHaveText([String(game.position.score), '0'])
})

test('each mode keeps its game through a switch, Back and a reload', async ({ page }) => {
  const boards = {}
  await page.goto('./')
  for (const [name, rules] of Object.entries({ ...presets, daily: presets.standard })) {
    await openMode(page, name)
    await expect(page.getByRole('gridcell')).toHaveCount(rules.width * rules.height)
    await playAnyMove(page)
    boards[name] = await boardOn(page)
  }
  await page.reload()
  for (const name of Object.keys(boards).reverse()) {
    await expect(page).toHaveURL(new RegExp(`#/${name}$`))
    await expect.poll(() => boardOn(page)).toEqual(boards[name])
    expect((await savedGame(page, name)).position.turn).toBe(1)
    await page.goBack()
    await page.goBack()
  }
})

test('the bare address opens the mode last played', async ({ page }) => {
  await page.goto('./#/lines98')
  await expect(page).toHaveTitle('Lines 98 · Lines')
  await page.goto('./')
  await expect(page).toHaveURL(/#\/lines98$/)
})

test('abandoning a game asks first', async ({ page }) => {
  await openWith(page, seek(game, 10))
  await button(page, 'New game').click()
  await page.keyboard.press('Escape')
  await expect(button(page, 'New game')).toBeFocused()
  await button(page, 'New game').click()
  await button(page, 'Keep playing').click()
  await expectBoard(page, seek(game, 10))
  await button(page, 'New game').click()
  await button(page, 'Abandon').click()
  await expect(page.locator('[data-color]')).toHaveCount(3)
  await expect(entries(page)).toHaveCount(0)
})

test('custom rules show each error by its field, and then play', async ({ page }) => {
  await page.goto('./#/custom')
  await page.getByLabel('Columns').fill('40')
  await page.getByLabel('Colours').first().fill('')
  await expect(page.getByLabel('Columns')).toHaveAccessibleDescription(
    'Enter a whole number from 3 to 26.',
  )
  await expect(page.getByLabel('Colours').first()).toHaveAccessibleDescription(
    'Enter a whole number from 2 to 8.',
  )
  await button(page, 'Play').click()
  await expect(page.getByLabel('Columns')).toBeFocused()

  await page.getByLabel('Columns').fill('6')
  await page.getByLabel('Colours').first().fill('4')
  await page.getByLabel('None').check()
  await button(page, 'Play').click()
  await expect(page.getByRole('gridcell')).toHaveCount(60)
  await expect(stat(page, 'next')).toHaveCount(0)
  await playAnyMove(page)
  const board = await boardOn(page)

  await link(page, 'Standard').click()
  await page.goto('./#/custom')
  await button(page, 'Play').click()
  await expect.poll(() => boardOn(page)).toEqual(board)
})

test('an undone move can be redone, by button and by keyboard', async ({ page }) => {
  await openWith(page, seek(game, 10))
  await expect(page.locator('.lg-controls button')).toHaveText(['Undo', 'Hint', 'New game'])
  const box = await button(page, 'Undo').boundingBox()
  await page.keyboard.press('Control+z')
  await expectBoard(page, seek(game, 9))
  expect(await button(page, 'Undo').boundingBox()).toEqual(box)
  await page.locator('[data-cell=a1]').press('Control+z')
  await expectBoard(page, seek(game, 8))
  await page.keyboard.press('Control+Shift+z')
  await expectBoard(page, seek(game, 9))
  await button(page, 'Redo').click()
  await expectBoard(page, seek(game, 10))
})

test('the end panel can be put aside, and never covers the buttons of a flat board', async ({
  page,
}) => {
  await openWith(page, game)
  await button(page, messages.putAside).click()
  await expect(page.locator('.lg-board .lg-panel')).toHaveCount(0)
  await expect(page.locator('.lg-side').getByRole('link', { name: 'Review' })).toBeVisible()

  await page.goto('about:blank')
  const flat = randomGame({ rules: { width: 26, height: 3 }, seed: 1 })
  await openWith(page, flat, 'custom/standard+width=26+height=3')
  await expect(page.locator('.lg-side .lg-panel')).toBeVisible()
  await expect(page.locator('.lg-board .lg-panel')).toHaveCount(0)
})

test('a custom game in progress can be found again, under a name in words', async ({ page }) => {
  await page.goto('./#/custom/classic+width=12+colorCount=4')
  await playAnyMove(page)
  const board = await boardOn(page)
  await page.goto('./#/games')
  await page.reload()
  await page.getByRole('link', { name: /^Custom Classic 12×9 · Colours: 4/ }).click()
  await expect.poll(() => boardOn(page)).toEqual(board)
})

test('Levels says what will happen, and what the small balls are', async ({ page }) => {
  await page.goto('./#/levels')
  for (const text of ['wipes the board and adds a colour', 'The small balls show'])
    await expect(page.getByText(text)).toBeVisible()
})
