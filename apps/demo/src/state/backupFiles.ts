import { create } from 'zustand'
import { parseBackup } from '../model/backup.js'
import { dayOf } from '../model/days.js'
import { progressIn } from '../model/progress.js'
import { settingsIn, settingsToAdopt } from '../model/settings.js'
import { download } from '../platform/files.js'
import { mergeBackup, writeBackup, type Report } from './backup.js'
import { notify } from './notices.js'
import { games } from './player.js'
import { addProgress, useProgress } from './progress.js'
import { changeSettings, useSettings } from './settings.js'
import { pageWords } from './words.js'

/** How the latest import is going, or how it went. */
export const useImport = create<{
  progress?: number
  report?: Report
  refusal?: 'notBackup' | 'newerBackup' | 'badFile'
}>(() => ({}))

/** Offers everything that the player has as one file. */
export async function exportBackup(): Promise<void> {
  const { text, complete } = await writeBackup(games, {
    settings: useSettings.getState(),
    progress: useProgress.getState(),
  })
  download(`lines-${dayOf(new Date())}.json`, text, 'application/json')
  if (!complete) notify({ text: () => pageWords.get().partialExport })
}

// Two imports at once would each report the other's games as new.
let lastImport = Promise.resolve()

/** Imports a file's text, which is `undefined` if the file could not be read. */
export function importBackup(text: string | undefined): Promise<void> {
  return (lastImport = lastImport.then(() => importNow(text)))
}

async function importNow(text: string | undefined): Promise<void> {
  const backup = text === undefined ? 'badFile' : parseBackup(text)
  if (typeof backup === 'string') return useImport.setState({ refusal: backup }, true)
  const showProgress = (progress: number): void => useImport.setState({ progress }, true)
  showProgress(0)
  addProgress(progressIn(backup.progress))
  const report = await mergeBackup(games, backup, showProgress)
  changeSettings(settingsToAdopt(useSettings.getState(), settingsIn(backup.settings)))
  useImport.setState({ report }, true)
}
