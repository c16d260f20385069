// The built demo on a server, and browsers whose player has finished many games there.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { launchOptions } from '../../../browser.config.js'
import { finishedGames } from '../../../packages/game/test/games.js'
import { branchOf, documentOf, resultOf } from '../../../packages/react/src/places/gameDocuments.js'
import { withKeys } from '../../../packages/react/src/profile/copy.js'
import { DATABASE, putRows } from '../e2e/demo.js'

export const GAMES = 20_000
export const options = { serviceWorkers: 'block', locale: 'en' } as const

const folder = mkdtempSync(join(tmpdir(), 'lines-bench-'))
const server = await preview({
  root: `${import.meta.dirname}/..`,
  preview: { host: '127.0.0.1', port: 4184 },
})
export const [address] = server.resolvedUrls.local

export async function close() {
  await server.close()
  rmSync(folder, { recursive: true })
}

/** Finished games of the mode that opens, which is the worst case, as a profile stores them. */
function rowsOf(count) {
  const kinds = finishedGames(10).map((game) => ({
    game,
    branch: branchOf(game, { writes: { bench: 1 }, state: 'left', result: resultOf(game, false) }),
  }))
  return Array.from({ length: count }, (_, i) => {
    const { game, branch } = kinds[i % kinds.length]
    const id = `game/${i}`
    const playedAt = branch.playedAt - i * 60_000
    return { id, document: documentOf(game, { ...branch, playedAt }, { id, mode: 'standard' }) }
  })
}

/** A browser with its storage on the disk, and so many finished games there. */
export async function browserWith(games, device = {}) {
  const path = join(folder, String(games))
  const context = await chromium.launchPersistentContext(path, {
    ...launchOptions,
    ...options,
    ...device,
  })
  const page = await context.newPage()
  await page.goto(address)
  await page.locator('.lg-scoreboard').waitFor()
  // Whoever has played so many games has had them searched for achievements.
  const checked = { id: 'setting/featsChecked', version: 1, value: true, editedAt: 1 }
  const rows = [...rowsOf(games), { id: checked.id, document: checked }].map(withKeys)
  await putRows(page, 'documents', rows, DATABASE)
  return page
}
