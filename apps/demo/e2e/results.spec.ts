// A finished game is safe whatever the database does, and the scoreboard tells the truth about it.
import { createGame, encodeGame, seek } from '@lines/core'
import {
  backupOf,
  beforeLastMove,
  finishedGame,
  finishedGames,
} from '../../../packages/game/test/games.js'
import {
  boardOn,
  button,
  DATABASE,
  entries,
  expect,
  expectBoard,
  expectImported,
  goBackstage,
  importText,
  link,
  openWith,
  playAnyMove,
  playLastMove,
  scores,
  sendText,
  stat,
  test,
  waitingDocuments,
  withScores,
} from './demo.js'

const games = finishedGames(12)
const [game] = games
const score = String(game.position.score)

test('a connection that the browser has closed is opened again', async ({ page }) => {
  await page.addInitScript((name) => {
    const { open } = IDBFactory.prototype
    IDBFactory.prototype.open = function (...given) {
      const request = open.apply(this, given)
      if (given[0] === name) window.request = request
      return request
    }
  }, DATABASE)
  await openWith(page, beforeLastMove(game))
  await expect(scores(page)).toHaveCount(1)
  await page.evaluate(() => window.request.result.close())
  await playLastMove(page, game)
  await expect(entries(page)).toHaveCount(1)
  await expect.poll(() => waitingDocuments(page)).toEqual([])
  await expect(page.getByRole('alert')).toBeEmpty()
})

for (const prompts of [false, true])
  test(`storage is asked to last only once, with ${prompts ? 'a notice if the browser prompts' : 'no notice if the browser decides'}`, async ({
    page,
  }) => {
    await page.clock.install()
    await page.addInitScript((prompts) => {
      navigator.storage.persist = () => {
        sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1
        return new Promise((answer) => prompts || answer(false))
      }
    }, prompts)
    const asked = () => page.evaluate(() => sessionStorage.asked)
    await openWith(page, beforeLastMove(game))
    await expectBoard(page, beforeLastMove(game))
    expect(await asked()).toBeUndefined()
    await playLastMove(page, game)
    await page.clock.fastForward(1000)
    await expect(page.getByRole('alert')).toHaveText(prompts ? /If you allow it/ : '')
    await page.reload()
    await button(page, 'Undo').click()
    await playLastMove(page, game)
    await expect(button(page, 'Play again')).toBeVisible()
    expect(await asked()).toBe('1')
  })

test('with a database that never answers, the game opens, and its result is stored at the next visit', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => ({})
  })
  await openWith(page, beforeLastMove(game))
  await expect(page.getByRole('alert')).toContainText('cannot be opened', { timeout: 6000 })
  await playLastMove(page, game)
  await expect(entries(page)).toHaveCount(1)
  await page.close()

  const next = await context.newPage()
  await next.goto('./#/scores')
  await expect(scores(next)).toHaveText([score])
  await expect.poll(() => waitingDocuments(next)).toEqual([])
})

test('a database of a newer version is named as the cause', async ({ page }) => {
  await goBackstage(page)
  await page.evaluate(
    (name) =>
      new Promise((done) => {
        indexedDB.open(name, 2).onsuccess = ({ target }) => done(target.result.close())
      }),
    DATABASE,
  )
  await page.goto('./#/scores')
  await expect(page.getByRole('alert')).toContainText('newer version')
})

test('a question that another tab has outdated abandons nothing', async ({ page, context }) => {
  await openWith(page, seek(game, 10))
  await button(page, 'New game').click()
  await expect(button(page, 'Keep playing')).toBeVisible()
  const other = await context.newPage()
  await other.goto('./#/standard')
  await button(other, 'New game').click()
  await button(other, 'Abandon').click()
  await expect(other.locator('[data-color]')).toHaveCount(3)
  await playAnyMove(other)
  await expect(button(page, 'Keep playing')).toHaveCount(0)
  await expect.poll(() => boardOn(page)).toEqual(await boardOn(other))
})

test('each game keeps its own name, even when it is finished again', async ({ page }) => {
  const classic = finishedGame('named', 'classic')
  await openWith(page, beforeLastMove(game))
  await playLastMove(page, game)
  await page.getByPlaceholder('Your name').fill('First')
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

test('any entry can be renamed and deleted, and an import does not bring it back', async ({
  page,
}) => {
  await withScores(page, games)
  await button(page, 'Show more').click()
  await entries(page).last().getByRole('button').click()
  await page.getByRole('dialog').getByLabel('Name').fill('Twelfth')
  await page.keyboard.press('Enter')
  await button(page, 'Twelfth').click()
  await button(page, 'Delete').click()
  await page.getByRole('dialog', { name: 'Delete this game?' }).getByText('Delete').last().click()
  await expect(entries(page)).toHaveCount(11)
  await expect(page.locator('.lg-scroller')).toBeFocused()
  await page.reload()
  await expect(page.locator('.lg-figures dd').first()).toHaveText('11')
  await importText(page, backupOf(games))
  await expectImported(page, [0, 12, 0])
  await expect(page.locator('.lg-figures dd').first()).toHaveText('11')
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
  await expectImported(page, [1, 0, 0])
})
