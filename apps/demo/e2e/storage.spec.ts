import { readFileSync } from 'node:fs'
import { encodeGame, seek } from '@lines/core'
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
  putRows,
  scores,
  test,
  withScores,
} from './demo.js'

const games = finishedGames(4)
const sample = (name) => readFileSync(new URL(`../test/samples/${name}`, import.meta.url), 'utf8')

test('two tabs that finish at once both count, and see each other', async ({ page, context }) => {
  const other = await context.newPage()
  await openWith(page, beforeLastMove(games[0]))
  await openWith(other, beforeLastMove(games[1]), 'custom/standard')
  await Promise.all([playLastMove(page, games[0]), playLastMove(other, games[1])])
  for (const tab of [page, other]) await expect(entries(tab)).toHaveCount(2)
  await link(page, 'Scores').click()
  await expect(page.locator('.figures dd').first()).toHaveText('2')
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
  await link(page, 'Classic').click()
  await link(page, 'Standard').click()
  await expect.poll(() => boardOn(page)).toEqual(board)
})

test('with storage full, a score still shows, is exported, and is stored once there is room', async ({
  page,
}) => {
  await openWith(page, beforeLastMove(games[0]))
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await playLastMove(page, games[0])
  await expect(page.getByRole('alert')).toContainText('Storage is full')
  await button(page, 'Dismiss').click()
  await button(page, 'Play again').click()
  await link(page, 'Scores').click()
  await expect(entries(page)).toHaveCount(1)
  expect(await exported(page)).toContain(encodeGame(games[0]))

  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put))
  await importText(page, backupOf([games[1]]))
  await expect(page.getByText('Added: 1.')).toBeVisible()
  await page.reload()
  await expect(entries(page)).toHaveCount(2)
})

test('damaged entries do not hide the others', async ({ page }) => {
  await withScores(page, games)
  const row = { version: 1, rules: 'standard', score: 999, date: 1, seniority: -1, assisted: 0 }
  await putRows(page, 'games', [
    { id: 'empty' },
    { ...row, id: 'partial' },
    { ...row, id: 'odd', name: {}, day: 7 },
  ])
  await page.reload()
  await expect(entries(page)).toHaveCount(4)
})

test('an export carries scores, games in progress and settings to another browser, once', async ({
  page,
  browser,
  baseURL,
}) => {
  const playing = seek(finishedGame('playing', 'classic'), 9)
  await openWith(page, playing, 'classic')
  await button(page, 'Sound').click()
  await withScores(page, games)
  const file = await exported(page)

  const other = await browser.newPage({ baseURL, locale: 'en-GB' })
  await withScores(other, games.slice(0, 1))
  await importText(other, file)
  await expect(other.getByText('Added: 4. Already here: 1. Skipped: 0.')).toBeVisible()
  await importText(other, file)
  await expect(other.getByText('Added: 0. Already here: 5. Skipped: 0.')).toBeVisible()
  await expect(entries(other)).toHaveCount(4)
  await other.goto('./#/classic')
  await expectBoard(other, playing)
  await expect(button(other, 'Sound')).toHaveAttribute('aria-pressed', 'false')
  await other.close()
})

test('an import replays each record, and says what it skipped and why', async ({ page }) => {
  await openWith(page, seek(games[3], 5))
  await link(page, 'Scores').click()
  const record = encodeGame(games[0])
  const playing = [{ mode: 'standard', record: encodeGame(seek(games[2], 9)) }]
  await importText(
    page,
    backupOf(
      [
        { record, date: 5, score: 9999 },
        { record: record.slice(0, -3), date: 5 },
        beforeLastMove(games[1]),
      ],
      { playing },
    ),
  )
  await expect(page.getByRole('status').locator('p')).toHaveText([
    'Added: 1. Already here: 0. Skipped: 3.',
    'Game 2: its record does not replay. The game was cut short or mistyped.',
    'Game 3: it is not finished.',
    'Game 4: another game of its mode is in progress here.',
  ])
  await expect(scores(page)).toHaveText([String(games[0].position.score)])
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
  await expect(page.getByText('Added: 400.')).toBeVisible()
  const shares = await page.evaluate(() => [...window.shown])
  expect(shares.filter((share) => share >= 0.25 && share <= 0.5)).not.toEqual([])
})

test('with 10,000 games stored, opening reads only a few dozen', async ({ page }) => {
  await withScores(page, games)
  const [row] = JSON.parse(sample('database-1.json')).games
  await putRows(
    page,
    'games',
    Array.from({ length: 10_000 }, (_, i) => ({
      ...row,
      id: `copy ${i}`,
      day: undefined,
      score: 100 + (i % 500),
      date: i,
      seniority: -i,
    })),
  )
  await page.addInitScript(() => {
    window.read = new Set()
    const { get } = Object.getOwnPropertyDescriptor(IDBCursorWithValue.prototype, 'value')
    Object.defineProperty(IDBCursorWithValue.prototype, 'value', {
      get() {
        return (window.read.add(this.primaryKey), get.call(this))
      },
    })
    IDBObjectStore.prototype.getAll = IDBIndex.prototype.getAll = undefined
  })
  await page.goto('./')
  await expect(entries(page)).toHaveCount(10)
  await expect(scores(page).first()).toHaveText('599')
  expect(await page.evaluate(() => window.read.size)).toBeLessThanOrEqual(40)
})

test.describe('what format 1 stored still opens:', () => {
  test('the database and local storage', async ({ page }) => {
    const { games, totals } = JSON.parse(sample('database-1.json'))
    await page.goto('./#/scores')
    await expect(page.getByText('Finish a game')).toBeVisible()
    await putRows(page, 'games', games)
    await putRows(page, 'totals', totals)
    await page.evaluate(
      (items) => void Object.assign(localStorage, items),
      JSON.parse(sample('local-storage-1.json')),
    )
    await page.goto('./')
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'retro')
    await expect(page.locator('.scoreboard td:nth-child(2)')).toHaveText([
      'Player one',
      'This gameWith undo or a hint',
      'Player oneDaily',
    ])
    await expect(scores(page)).toHaveText(['40', '23', '15'])
  })

  test('progress, the open Daily, a best and the results that wait', async ({ page }) => {
    await page.clock.setFixedTime(new Date('2026-11-12T12:00'))
    await page.goto('./#/settings')
    await page.evaluate(
      (items) => void Object.assign(localStorage, items),
      JSON.parse(sample('local-storage-1-progress.json')),
    )
    await page.goto('about:blank')
    await page.goto('./#/daily')
    await expect(page.getByRole('region', { name: 'Daily' })).toContainText(
      /10 Nov 2026.*15 points/,
    )
    await expect(scores(page)).toHaveText(['15'])
    await link(page, 'Scores').click()
    expect(JSON.parse(await exported(page))).toMatchObject({
      bests: [{ mode: 'classic', score: 35 }],
      games: [{ day: '2026-11-10', late: true }],
      progress: { puzzles: { 'order-3': { hinted: true } } },
    })
  })

  test('a backup with bests, progress and a timed game', async ({ page }) => {
    await page.clock.setFixedTime(new Date('2026-11-12T12:00'))
    await page.goto('./#/scores')
    await importText(page, sample('backup-1-progress.json'))
    await expect(page.getByText('Added: 2. Already here: 0. Skipped: 0.')).toBeVisible()
    const { bests, playing, games, progress } = JSON.parse(sample('backup-1-progress.json'))
    expect(JSON.parse(await exported(page))).toMatchObject({
      ...{ bests, games, progress },
      playing: [{ ...playing[0], secondsUsed: expect.closeTo(playing[0].secondsUsed, -1) }],
    })
  })

  test('a backup', async ({ page }) => {
    await page.goto('./#/scores')
    await importText(page, sample('backup-1.json'))
    await expect(page.getByText('Added: 3. Already here: 0. Skipped: 0.')).toBeVisible()
    await expect(scores(page)).toHaveText(['40', '15'])
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'retro')
  })
})
