import { LinesBackupError, type LinesImportReport } from '@lines/react/profile'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { dayOf } from '../model/days.js'
import { modeGamesOf } from '../play/index.js'
import { download } from '../shell/files.js'
import type { Visit } from '../shell/visit.js'

/** Why a file was not imported: a key of the words. */
export type Refusal = 'notBackup' | 'newerBackup' | 'badFile'

const REFUSALS: Record<LinesBackupError['code'], Refusal> = {
  'not-backup': 'notBackup',
  'newer-backup': 'newerBackup',
  'too-large': 'badFile',
}

/** How a visit's latest import is going, or how it went. */
export function importOf(): StoreApi<{
  progress?: number
  report?: LinesImportReport
  refusal?: Refusal
}> {
  return createStore(() => ({}))
}

/** Offers everything that the player has as one file. */
export async function exportBackup({ profile, notify }: Visit): Promise<void> {
  try {
    download(`lines-${dayOf(new Date())}.json`, await profile.export(), 'application/json')
    if (profile.getState().loaded === 'failed') notify({ text: (words) => words.partialExport })
  } catch {
    notify({ text: (words) => words.notLoaded })
  }
}

/** Imports a file's text, which is `undefined` if the file could not be read, or says why it cannot. */
export async function importBackup(
  visit: Visit,
  text: string | undefined,
  onStart?: () => void,
): Promise<Refusal | undefined> {
  if (text === undefined) return 'badFile'
  const { setState } = visit.once(importOf)
  try {
    const report = await visit.profile.import(text, (progress) => {
      if (!progress) onStart?.()
      setState({ progress }, true)
    })
    setState({ report }, true)
    // Its games may be older than the achievements.
    if (report.added.game) visit.changeSettings({ featsChecked: false })
    visit.progress()
    return undefined
  } catch (error) {
    return error instanceof LinesBackupError ? REFUSALS[error.code] : 'badFile'
  }
}

/** Forgets all that this browser holds, and says how that went. */
export async function startAfresh({ profile, notify, once }: Visit): Promise<void> {
  const outcome = await profile.clear().then(
    () => 'erased' as const,
    () => 'notErased' as const,
  )
  once(modeGamesOf).clear()
  notify({ text: (words) => words[outcome], brief: outcome === 'erased' })
}
