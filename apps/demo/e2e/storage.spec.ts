// The demo on a real browser's storage. How documents merge, and how a place fails, is tested without one.
import { encodeGame, formatCell, seek } from '@lines/core'
import { audit } from '../../../packages/react/e2e/axe.js'
import {
  backupOf,
  beforeLastMove,
  finishedGame,
  finishedGames,
} from '../../../packages/game/test/games.js'
import {
  anotherTab,
  boardOn,
  button,
  DATABASE,
  entries,
  expect,
  expectBoard,
  expectImported,
  exported,
  importText,
  link,
  openMode,
  openWith,
  playAnyMove,
  playLastMove,
  playMoves,
  scores,
  stat,
  storedDocuments,
  test,
  waitingDocuments,
  withScores,
} from './demo.js'

const games = finishedGames(4)
const playing = seek(games[0], 9)

test('two tabs that finish at once both count, and see each other', async ({ page, context }) => {
  const other = await context.newPage()
  await openWith(page, beforeLastMove(games[0]))
  await openWith(other, beforeLastMove(games[1]), 'custom/standard')
  await Promise.all([playLastMove(page, games[0]), playLastMove(other, games[1])])
  for (const tab of [page, other]) await expect(entries(tab)).toHaveCount(2)
  await link(page, 'Scores').click()
  await expect(page.locator('.lg-figures dd').first()).toHaveText('2')
})

test('two tabs follow each other’s moves and settings, with no BroadcastChannel', async ({
  page,
  context,
}) => {
  await context.addInitScript(() => {
    window.BroadcastChannel = function () {
      throw new DOMException('Denied', 'SecurityError')
    }
  })
  await openWith(page, playing)
  await expectBoard(page, playing)
  const other = await anotherTab(page, 'standard')
  await playMoves(other, games[0], [games[0].moves[9]])
  await expectBoard(page, seek(games[0], 10))
  await playMoves(page, games[0], [games[0].moves[10]])
  await expectBoard(other, seek(games[0], 11))
  await button(other, 'Sound').click()
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false')
})

test('a move that was undone can be redone after a reload', async ({ page }) => {
  await openWith(page, playing)
  await button(page, 'Undo').click()
  await page.reload()
  await expectBoard(page, seek(playing, 8))
  await button(page, 'Redo').click()
  await expectBoard(page, playing)
})

test('a pick makes at most 2 calls to storage, and a move at most 8', async ({ page }) => {
  await withScores(page, games.slice(1))
  await openWith(page, playing)
  // The first move sets off work that is done only once, such as looking for achievements.
  await playMoves(page, games[0], [games[0].moves[9]])
  await expect
    .poll(async () => (await storedDocuments(page)).map(({ id }) => id))
    .toContain('setting/featsChecked')
  await expect.poll(() => waitingDocuments(page)).toEqual([])
  await page.evaluate(() => {
    window.calls = []
    for (const { prototype } of [Storage, IDBFactory, IDBObjectStore, IDBIndex])
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype)))
        if (typeof value === 'function' && name !== 'constructor')
          prototype[name] = function (...given) {
            window.calls.push(name)
            return value.apply(this, given)
          }
  })
  async function callsOfClick(at) {
    await page.locator(`[data-cell=${formatCell(games[0].start.rules, at)}]`).click()
    // A move's last call takes it out of local storage, and listing the keys is no call.
    await page.waitForFunction(() => !Object.keys(localStorage).join().includes('#profile/'))
    return page.evaluate(() => window.calls.splice(0))
  }
  const { from, to } = games[0].moves[10]
  const [pick, move] = [await callsOfClick(from), await callsOfClick(to)]
  expect(pick.length, pick.join()).toBeLessThanOrEqual(2)
  expect(move.length, move.join()).toBeLessThanOrEqual(8)
  expect(move).toEqual(expect.arrayContaining(['setItem', 'put']))
})

test('a database that is deleted during a visit is written again, and the player is told', async ({
  page,
}) => {
  await withScores(page, games.slice(1))
  await openWith(page, playing)
  await expect(entries(page)).toHaveCount(3)
  await page.evaluate(
    (name) => new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done)),
    DATABASE,
  )
  await playMoves(page, games[0], [games[0].moves[9]])
  await expect(page.getByRole('alert')).toContainText('has saved it again')
  await expect
    .poll(async () => (await storedDocuments(page)).filter(({ branches }) => branches).length)
    .toBe(4)
  await page.reload()
  await expectBoard(page, seek(games[0], 10))
  await expect(entries(page)).toHaveCount(3)
})

test('with storage denied, play goes on and the player is told', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError')
        },
      })
  })
  await page.goto('./')
  await expect(page.getByRole('alert')).toContainText('does not let Lines save')
  await button(page, 'Dismiss').click()
  await playAnyMove(page)
  const board = await boardOn(page)
  await openMode(page, 'classic')
  await expect(page.getByRole('gridcell')).toHaveCount(81)
  await link(page, 'Standard').click()
  await expect.poll(() => boardOn(page)).toEqual(board)
})

test('with storage full, a score still shows and is exported, and an import says that it is not kept', async ({
  page,
}) => {
  await openWith(page, beforeLastMove(games[0]))
  await expectBoard(page, beforeLastMove(games[0]))
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await playLastMove(page, games[0])
  await expect(page.getByRole('alert')).toContainText('Storage is full')
  await button(page, 'Dismiss').click()
  await link(page, 'Scores').click()
  await expect(entries(page)).toHaveCount(1)
  expect(await exported(page)).toContain(encodeGame(games[0]))
  await importText(page, backupOf([games[1]]))
  await expect(page.getByRole('status')).toContainText('storage refused it')
})

test('an export carries scores, games in progress and settings to another browser, once', async ({
  page,
  browser,
  baseURL,
}) => {
  const classic = seek(finishedGame('playing', 'classic'), 9)
  await openWith(page, classic, 'classic')
  await button(page, 'Sound').click()
  await withScores(page, games)
  const file = await exported(page)

  const other = await browser.newPage({ baseURL, locale: 'en-GB' })
  await withScores(other, games.slice(0, 1))
  await importText(other, file)
  await expectImported(other, [4, 1, 0])
  await importText(other, file)
  await expectImported(other, [0, 5, 0])
  await expect(entries(other)).toHaveCount(4)
  await other.goto('./#/classic')
  await expectBoard(other, classic)
  await expect(button(other, 'Sound')).toHaveAttribute('aria-pressed', 'false')
  await other.close()
})

test('an import’s report counts by kind, and names what it skipped and why', async ({ page }) => {
  await page.goto('./#/scores')
  const cut = { record: encodeGame(games[1]).slice(0, -3), date: 5, name: 'Ann' }
  const progress = { puzzles: { 'order-3': { solved: true } } }
  await importText(page, backupOf([games[0], cut], { progress, playng: [] }))
  await expectImported(page, [1, 0, 1])
  await expectImported(page, [1, 0, 0], 'puzzle')
  await expect(page.getByRole('list', { name: 'Skipped' }).getByRole('listitem')).toHaveText([
    /#2 Ann.*cut short or mistyped/,
    /playng.*no part of this name/,
  ])
  await expect(scores(page)).toHaveText([String(games[0].position.score)])
  await audit(page)
  await importText(page, backupOf(games).slice(0, 200))
  await expect(page.getByRole('status')).toContainText('not a backup')
})

test('a long import shows its progress', async ({ page }) => {
  await page.goto('./#/scores')
  await page.evaluate(() => {
    window.shown = new Set()
    new MutationObserver(() => window.shown.add(document.querySelector('progress')?.value)).observe(
      document.body,
      { subtree: true, childList: true, attributes: true },
    )
  })
  await importText(
    page,
    backupOf(
      Array.from({ length: 400 }, (_, attempt) => ({
        record: encodeGame(games[0]),
        date: 5,
        attempt,
      })),
    ),
  )
  await expectImported(page, [400, 0, 0])
  const shares = await page.evaluate(() => [...window.shown])
  expect(shares.filter((share) => share > 0 && share < 1)).not.toEqual([])
})

test('“Start afresh” offers a backup, and then empties every tab', async ({ page }) => {
  await withScores(page, games.slice(1))
  await openWith(page, playing)
  await expect(entries(page)).toHaveCount(3)
  const other = await anotherTab(page, 'settings')
  await other.getByLabel('Retro').check()
  await button(other, 'Start afresh').click()
  await button(other, 'Cancel').click()
  await button(other, 'Start afresh').click()
  expect(await exported(other, 'Save a backup first')).toContain(encodeGame(playing))
  await button(other, 'Erase').click()
  await expect(other.getByRole('alert')).toContainText('Everything was erased')

  await expect(page.locator('[data-color]')).toHaveCount(3)
  await expect(entries(page)).toHaveCount(0)
  await expect(stat(page, 'last')).toHaveText('0')
  for (const tab of [page, other])
    await expect(tab.locator('.lines-game')).not.toHaveAttribute('data-theme', 'retro')
  await page.reload()
  await expect(page.locator('[data-color]')).toHaveCount(3)
  expect(await storedDocuments(page)).toEqual([])
})
