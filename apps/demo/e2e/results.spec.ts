// A finished game is safe whatever the database does, and the scoreboard tells the truth about it.
import { createGame, encodeGame, seek } from '@lines/core'
import { backupOf, beforeLastMove, finishedGame, finishedGames } from '../test/games.js'
import {
  boardOn,
  button,
  entries,
  expect,
  expectBoard,
  exported,
  importText,
  link,
  openWith,
  playAnyMove,
  playLastMove,
  scores,
  sendText,
  stat,
  test,
  withScores,
} from './demo.js'

const games = finishedGames(12)
const [game] = games
const score = String(game.position.score)
const waiting = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('lines:result:')))

test('a connection that the browser has closed is opened again, and storage is asked to last', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype
    IDBFactory.prototype.open = function (...given) {
      return (window.request = open.apply(this, given))
    }
    navigator.storage.persist = async () => (window.askedToLast = true)
  })
  await openWith(page, beforeLastMove(game))
  await expect(scores(page)).toHaveCount(1)
  expect(await page.evaluate(() => (window.request.result.close(), window.askedToLast))).toBeFalsy()
  await playLastMove(page, game)
  await expect(entries(page)).toHaveCount(1)
  await expect.poll(() => waiting(page)).toEqual([])
  await expect(page.getByRole('alert')).toBeEmpty()
  expect(await page.evaluate(() => window.askedToLast)).toBe(true)
})

test('with a database that never answers, a result is shown, exported and stored at the next visit', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype
    IDBFactory.prototype.open = () =>
      Object.assign(open.call(indexedDB, 'unused'), { addEventListener() {} })
  })
  await openWith(page, beforeLastMove(game))
  await playLastMove(page, game)
  await expect(page.getByRole('alert')).toContainText('cannot be opened', { timeout: 10_000 })
  await button(page, 'Dismiss').click()
  await button(page, 'Play again').click()
  await link(page, 'Scores').click()
  await expect(page.getByText('seven days')).toBeVisible({ timeout: 10_000 })
  expect(await exported(page)).toContain(encodeGame(game))
  await page.close()

  const next = await context.newPage()
  await next.goto('./#/scores')
  await expect.poll(() => waiting(next)).toEqual([])
  await next.reload()
  await expect(scores(next)).toHaveText([score])
})

test('a database of a newer version, and an import that cannot be stored, name their causes', async ({
  page,
}) => {
  await page.goto('./#/settings')
  await page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open('lines', 2).onsuccess = ({ target }) => done(target.result.close())
      }),
  )
  await page.goto('./#/scores')
  await expect(page.getByRole('alert')).toContainText('newer version')
  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase('lines').onsuccess = done)),
  )
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await importText(page, backupOf([game]))
  await expect(page.getByRole('status').locator('p')).toHaveText([
    'Added: 0. Already here: 0. Skipped: 1.',
    'Game 1: storage is full.',
  ])
})

test('a best from an abandoned game travels in the backup', async ({ page, browser, baseURL }) => {
  const reached = seek(game, game.position.turn - 2)
  await openWith(page, reached)
  await button(page, 'New game').click()
  await button(page, 'Abandon').click()
  await link(page, 'Scores').click()
  const other = await browser.newPage({ baseURL, locale: 'en-GB' })
  await other.goto('./#/scores')
  await importText(other, await exported(page))
  await expect(other.getByText('Added: 0.')).toBeVisible()
  await other.goto('./#/standard')
  await button(other, 'New game').click()
  await other.reload()
  await expect(stat(other, 'last')).toHaveText(String(reached.position.score))
  await other.close()
})

test('an old backup does not reopen a game that has finished since', async ({ page }) => {
  await openWith(page, beforeLastMove(game))
  await playLastMove(page, game)
  await link(page, 'Scores').click()
  const playing = [{ mode: 'standard', record: encodeGame(seek(game, 14)) }]
  await importText(page, backupOf([], { playing }))
  await expect(page.getByText('Added: 0. Already here: 1.')).toBeVisible()
  await link(page, 'Back to the game').click()
  await expectBoard(page, game)
})

test('a dialog that another tab has outdated abandons nothing', async ({ page, context }) => {
  await openWith(page, seek(game, 10))
  await button(page, 'New game').click()
  await expect(page.getByRole('dialog')).toBeVisible()
  const other = await context.newPage()
  await other.goto('./#/standard')
  await button(other, 'New game').click()
  await button(other, 'Abandon').click()
  await expect(other.locator('[data-color]')).toHaveCount(3)
  await playAnyMove(other)
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect.poll(() => boardOn(page)).toEqual(await boardOn(other))
})

test('each game keeps its own name, even when it is finished again', async ({ page }) => {
  const classic = finishedGame('named', 'classic')
  await openWith(page, beforeLastMove(game))
  await playLastMove(page, game)
  await page.getByPlaceholder('Your name').fill('First')
  await page.goto('about:blank')
  await openWith(page, beforeLastMove(classic), 'classic')
  await playLastMove(page, classic)
  await page.getByPlaceholder('Your name').fill('Second')
  await link(page, 'Standard').click()
  await expect(page.getByPlaceholder('Your name')).toHaveValue('First')
  await button(page, 'Undo').click()
  await playLastMove(page, game)
  await page.reload()
  await expect(entries(page)).toContainText('First')
})

test('any entry can be renamed and deleted, and an import brings it back', async ({ page }) => {
  await withScores(page, games)
  await button(page, 'Show more').click()
  await entries(page).last().getByRole('button').click()
  await page.getByRole('dialog').getByLabel('Name').fill('Twelfth')
  await page.keyboard.press('Enter')
  await button(page, 'Twelfth').click()
  await button(page, 'Delete').click()
  await page.getByRole('dialog', { name: 'Delete this game?' }).getByText('Delete').last().click()
  await expect(entries(page)).toHaveCount(11)
  await page.reload()
  await expect(page.locator('.figures dd').first()).toHaveText('11')
  await importText(page, backupOf(games))
  await expect(page.getByText('Added: 1. Already here: 11.')).toBeVisible()
  const { width, height } = await entries(page).first().getByRole('link').boundingBox()
  expect([width, height]).toEqual([44, 44])
})

test('Dailies and challenges are marked, can be told apart, and set no best for Standard', async ({
  page,
}) => {
  const daily = finishedGame('daily 2026-11-10')
  await withScores(page, [
    { record: encodeGame(daily), date: 5, day: '2026-11-10' },
    { record: encodeGame(game), date: 5, attempt: 7 },
  ])
  await page.getByRole('radio', { name: 'Challenge' }).check()
  await expect(entries(page)).toHaveText([/YouChallenge/])
  await page.getByRole('radio', { name: 'Daily' }).check()
  await expect(entries(page)).toHaveText([/YouDaily.*10/])
  await page.goto('./#/standard')
  await expect(entries(page)).toHaveCount(2)
  await expect(stat(page, 'last')).toHaveText('0')
})

test('a lost challenge says by how much', async ({ page }) => {
  const target = game.position.score + 2
  await openWith(
    page,
    beforeLastMove(game),
    `challenge/${encodeGame(createGame(game.start))}/${target}`,
  )
  await playLastMove(page, game)
  await expect(page.getByRole('group', { name: 'Game over' })).toContainText(`2 short of ${target}`)
})

test('a backup that is dropped on the scores reports how it went', async ({ page }) => {
  await page.goto('./#/scores/classic')
  await expect(button(page, 'Export')).toBeVisible()
  await sendText(page, 'drop', backupOf(games).slice(0, 200))
  await expect(page.getByRole('alert')).toContainText('not a backup of Lines, or it was cut short')
  await sendText(page, 'drop', backupOf([game]))
  await expect(page.getByText('Added: 1.')).toBeVisible()
})
