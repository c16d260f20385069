import { encodeGame } from '@lines/core'
import { expect, test, vi } from 'vitest'
import { parseBackup } from '../src/model/backup.js'
import { mergeBackup } from '../src/state/backup.js'
import { createDevice } from './device.js'
import { backupOf, finishedGames } from './games.js'

test('an import of slow games lets the page draw between them', async () => {
  // Each look at the clock finds that a tenth of a second has passed.
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100))
  const record = encodeGame(finishedGames(1)[0])
  const games = [1, 2, 3, 4].map((attempt) => ({ record, date: 5, attempt }))
  const onProgress = vi.fn()
  const tab = createDevice().openTab()
  const report = await mergeBackup(tab.games, parseBackup(backupOf(games)), onProgress)
  clock.mockRestore()
  expect([report.added, onProgress.mock.calls.flat()]).toEqual([4, [0, 0.25, 0.5, 0.75]])
})
