import { readFileSync } from 'node:fs'
import { decodeGame, encodeGame, formatCell, formatRules, seek } from '@lines/core'
import { mergeDocument, tipsOf } from '@lines/core/profile'
import { stages } from '@lines/puzzles/journey'
import { test as base, expect } from '@playwright/test'
import { solved } from '../../../packages/game/test/documents.js'
import { backupOf } from '../../../packages/game/test/games.js'
import { reachShown } from '../../../packages/react/e2e/frames.js'

export { expect }

/** Fails the test on any error or warning in any of its tabs. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const problems = []
    context.on('weberror', (error) => problems.push(error.error().message))
    context.on('console', (message) => {
      if (
        ['error', 'warning'].includes(message.type()) &&
        // The browser's remarks on a test's own set-up.
        !/blocked by Playwright|escape its sandboxing/.test(message.text())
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
export const scores = (page) => page.locator('.lg-scoreboard td:nth-child(3)')
export const entries = (page) => page.locator('.lg-scoreboard tbody tr:has(a)')

/** Leaves the game for a file of its site that runs no script, from where its storage can be set up. */
export const goBackstage = (page) => page.goto('./manifest.webmanifest')

/** Puts some keys in local storage, for the next visit to find. */
export async function storeKeys(page, keys) {
  await goBackstage(page)
  await page.evaluate((keys) => void Object.assign(localStorage, keys), keys)
}

/** Puts some documents in the profile, for the next visit to find. */
export const storeDocuments = (page, documents) =>
  storeKeys(
    page,
    Object.fromEntries(documents.map((each) => [`lines#profile/${each.id}`, JSON.stringify(each)])),
  )

/** Opens a mode with a game already on its board. */
export async function openWith(page, game, path = 'standard') {
  await storeKeys(page, game.moves.length ? oldSaveOf(game, path) : dealOf(game, path))
  await page.goto(`./#/${path}`)
}

/** Version 1's save is the shortest to write, and the game works out the rest. */
function oldSaveOf(game, path) {
  const save = { version: 1, revision: 1, ranked: true, game: encodeGame(game) }
  return { [`lines:game:${path}`]: JSON.stringify(save) }
}

/** An old save with no move is not taken over, so such a game is a document that waits to be stored. */
function dealOf(game, mode) {
  const branch = {
    ...{ writes: {}, record: encodeGame(game), turn: 0, score: 0, over: false },
    ...{ secondsUsed: 0, playedAt: 0, state: 'open', editedAt: 1 },
  }
  const document = {
    ...{ id: 'game/dealt', version: 1, mode, rules: formatRules(game.start.rules) },
    ...{ seed: game.start.seed, ranked: true, hinted: false, best: 0, name: '', namedAt: 0 },
    branches: [branch],
  }
  return { [`lines#profile/${document.id}`]: JSON.stringify(document) }
}

/** Opens a mode through the menu. */
export async function openMode(page, name) {
  await page.getByRole('link', { name: /^Modes/ }).click()
  const more = button(page, 'More ways to play')
  if ((await more.getAttribute('aria-expanded')) === 'false') await more.click()
  await page.locator(`.lg-modes [href="#/${name}"]`).click()
}

/** Forgets all that the game has stored, as clearing a site's data does. */
export async function forgetAll(page) {
  await goBackstage(page)
  await page.evaluate((name) => {
    localStorage.clear()
    return new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done))
  }, DATABASE)
}

/** The cells show a move a frame after its click. Until then its ball is still selected. */
const moveShown = (page) => expect(page.locator('[data-cell][aria-selected=true]')).toHaveCount(0)

export async function playMoves(page, game, moves = game.moves) {
  const cell = (at) => page.locator(`[data-cell=${formatCell(game.start.rules, at)}]`)
  for (const { from, to, tool } of moves) {
    await (tool ? page.locator(`.lg-controls [data-tool=${tool}]`) : cell(from)).click()
    await cell(to).click()
  }
  await moveShown(page)
}

/** Plays a whole game by script, for a test of what follows it. Real clicks would wait for every frame. */
export async function hurryThrough(page, game) {
  await expectBoard(page, seek(game, 0))
  await page.getByRole('gridcell').evaluateAll(async (cells, moves) => {
    for (const at of moves.flatMap(({ from, to }) => [from, to])) {
      cells[at].click()
      await new Promise((done) => setTimeout(done))
    }
  }, game.moves)
  await expectBoard(page, game)
}

export const playLastMove = (page, game) => playMoves(page, game, game.moves.slice(-1))

/** Goes from the Journey's map to its first stage, and earns three stars there. */
export async function winFirstStage(page) {
  await page.locator('[aria-current=step]').click()
  await playMoves(page, solved(stages[0]))
  await expect(page.getByRole('group', { name: 'Game over' })).toContainText('Perfect!')
}

export async function playAnyMove(page) {
  // On a random board, the first ball may be walled in.
  const empty = '[data-cell]:not([data-color])'
  await page.locator(`[data-color]:has(+ ${empty}), ${empty} + [data-color]`).first().click()
  await reachShown(page)
  await page.locator(`${empty}:not([data-mark=unreachable])`).last().click()
  await moveShown(page)
}

export const boardOn = (page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.dataset.color ?? null))
export const expectBoard = (page, game) =>
  expect.poll(() => boardOn(page)).toEqual(game.position.board)

/** Runs a function in the page as soon as it has a board, before any work that was left for after the paint. */
export const onNextBoard = (page, run, given?) =>
  page.evaluate(`void new MutationObserver((_, observer) => {
    if (!document.querySelector('[role=grid]')) return
    observer.disconnect()
    ;(${run})(${JSON.stringify(given)})
  }).observe(document, { childList: true, subtree: true })`)

export const litCells = (page, tone) =>
  page
    .locator(`[data-highlight=${tone}]`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell))

/** The name of the profile's database. */
export const DATABASE = 'lines-profile:lines'

/** The documents in local storage, which the database has not yet confirmed. */
export const waitingDocuments = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('lines#profile/'))
      .map(([, text]) => JSON.parse(text)),
  )

/** Every document that the next visit would find. The game must have been opened before. */
export async function storedDocuments(page) {
  const waiting = await waitingDocuments(page)
  const stored = await page.evaluate(async (name) => {
    const answerTo = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result)
        request.onerror = () => reject(request.error)
      })
    const opening = indexedDB.open(name)
    // Looking must not create it.
    opening.onupgradeneeded = () => opening.transaction.abort()
    const database = await answerTo(opening)
    const rows = await answerTo(database.transaction('documents').objectStore('documents').getAll())
    database.close()
    return rows.flatMap((row) => row.document ?? [])
  }, DATABASE)
  const byId = new Map()
  for (const each of [...stored, ...waiting])
    byId.set(each.id, mergeDocument(byId.get(each.id), each))
  return [...byId.values()]
}

/** The stored game that a mode's board resumes. One that has had no move need not be stored. */
export async function savedGame(page, path = 'standard', seed?) {
  const [branch] = (await storedDocuments(page))
    .filter((document) => document.mode === path && document.seed === (seed ?? document.seed))
    .flatMap(tipsOf)
    .filter(({ state }) => state === 'open')
    .sort((a, b) => b.editedAt - a.editedAt)
  return branch && seek(decodeGame(branch.record).game, branch.turn)
}

export async function exported(page, label = 'Export') {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()])
  return readFileSync(await file.path(), 'utf8')
}

export async function importText(page, text) {
  await page
    .getByLabel('Import')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) })
}

/** Pastes a text on the page, or drops it there as a file. */
export async function sendText(page, how, text) {
  await page.locator('.lines-game').waitFor()
  await page.evaluate(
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

/** Expects an import's report to count so many of a kind as added, already here and skipped. */
export const expectImported = (page, counts, kind = 'game') =>
  expect(page.locator(`.lg-report [data-kind=${kind}] td`)).toHaveText(counts.map(String))

/** Fills the scoreboard, and stays on its view. */
export async function withScores(page, games) {
  await page.goto('./#/scores')
  await importText(page, backupOf(games))
  await expectImported(page, [games.length, 0, 0])
}

/** Writes rows straight into a store: of version 1's database, or of another that already exists. */
export function putRows(page, store, rows, name = 'lines') {
  return page.evaluate(
    async ([store, rows, name]) => {
      const opening = indexedDB.open(name)
      opening.onupgradeneeded = () => opening.result.createObjectStore(store, { keyPath: 'id' })
      await new Promise((done) => (opening.onsuccess = done))
      const transaction = opening.result.transaction(store, 'readwrite')
      for (const row of JSON.parse(rows)) transaction.objectStore(store).put(row)
      await new Promise((done) => (transaction.oncomplete = done))
      opening.result.close()
    },
    [store, JSON.stringify(rows), name],
  )
}

/** Opens a second tab. */
export async function anotherTab(page, path) {
  const tab = await page.context().newPage()
  await tab.goto(`./#/${path}`)
  return tab
}

/** Leaves a game that is under way for a new one. */
export async function abandon(page, label = 'New game') {
  await button(page, label).click()
  await page.locator('.lines-confirm').click()
}
