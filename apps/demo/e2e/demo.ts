import { readFileSync } from 'node:fs'
import { AxeBuilder } from '@axe-core/playwright'
import { decodeGame, encodeGame, formatCell } from '@lines/core'
import { test as base, expect } from '@playwright/test'
import { backupOf } from '../test/games.js'

export { expect }

/** Fails the test on any error or warning in any of its tabs. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const problems = []
    context.on('weberror', (error) => problems.push(error.error().message))
    context.on('console', (message) => {
      if (
        ['error', 'warning'].includes(message.type()) &&
        !message.text().includes('blocked by Playwright')
      )
        problems.push(message.text())
    })
    await use(context)
    expect(problems).toEqual([])
  },
})

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const link = (page, name) => page.getByRole('link', { name, exact: true })
export const stat = (page, name) => page.locator(`[data-stat=${name}] dd`)
export const scores = (page) => page.locator('.scoreboard td:nth-child(3)')
export const entries = (page) => page.locator('.scoreboard tbody tr:has(a)')

/** Opens a mode with a game already in progress. */
export async function openWith(page, game, path = 'standard') {
  const save = JSON.stringify({ version: 1, revision: 1, ranked: true, game: encodeGame(game) })
  await page.addInitScript(
    ([key, save]) => location.host && (localStorage[key] ??= save),
    [`lines:game:${path}`, save],
  )
  await page.goto(`./#/${path}`)
}

export async function playMoves(page, game, moves = game.moves) {
  for (const { from, to } of moves)
    for (const at of [from, to])
      await page.locator(`[data-cell=${formatCell(game.start.rules, at)}]`).click()
}

export const playLastMove = (page, game) => playMoves(page, game, game.moves.slice(-1))

export async function playAnyMove(page) {
  await page.locator('[data-color]').first().click()
  await page.locator('[data-cell]:not([data-color], [data-mark=unreachable])').last().click()
}

export const boardOn = (page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.dataset.color ?? null))
export const expectBoard = (page, game) =>
  expect.poll(() => boardOn(page)).toEqual(game.position.board)

export const litCells = (page, tone) =>
  page
    .locator(`[data-highlight=${tone}]`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell))

export async function savedGame(page, path = 'standard') {
  return decodeGame(
    JSON.parse(await page.evaluate((key) => localStorage[key], `lines:game:${path}`)).game,
  ).game
}

export async function exported(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()])
  return readFileSync(await file.path(), 'utf8')
}

export async function importText(page, text) {
  await page
    .getByLabel('Import')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) })
}

/** Pastes a text on the page, or drops it there as a file. */
export function sendText(page, how, text) {
  return page.evaluate(
    ([how, text]) => {
      const data = new DataTransfer()
      if (how === 'paste') data.setData('text/plain', text)
      else data.items.add(new File([text], 'lines.txt'))
      const event =
        how === 'paste'
          ? new ClipboardEvent(how, { clipboardData: data, bubbles: true })
          : new DragEvent(how, { dataTransfer: data, bubbles: true })
      document.body.dispatchEvent(event)
    },
    [how, text],
  )
}

/** Fills the scoreboard, and stays on its view. */
export async function withScores(page, games) {
  await page.goto('./#/scores')
  await importText(page, backupOf(games))
  await expect(page.getByText(`Added: ${games.length}.`)).toBeVisible()
}

/** Writes rows straight into a store of the database, which the page must have opened before. */
export function putRows(page, store, rows) {
  return page.evaluate(
    async ([store, rows]) => {
      const database = await new Promise(
        (done) => (indexedDB.open('lines').onsuccess = ({ target }) => done(target.result)),
      )
      const transaction = database.transaction(store, 'readwrite')
      for (const row of rows) transaction.objectStore(store).put(row)
      await new Promise((done) => (transaction.oncomplete = done))
      database.close()
    },
    [store, rows],
  )
}

/** Expects axe to find nothing, once the page is at rest. */
export async function audit(page) {
  await page.waitForFunction(() => !document.getAnimations().length)
  const { violations } = await new AxeBuilder({ page })
    // Axe otherwise opens a second page to join the results of frames, and the demo has none.
    .setLegacyMode()
    // Every rule still runs, but the elements that pass are not listed.
    .options({ resultTypes: ['violations'] })
    .analyze()
  expect(
    violations.map(({ id, nodes }) => [page.url(), id, nodes[0].html, nodes[0].failureSummary]),
  ).toEqual([])
}
