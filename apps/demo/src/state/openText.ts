import { addressIn } from '../model/pasted.js'
import { looksLikeBackup, parseBackup } from '../model/backup.js'
import { parseRoute, type Problem } from '../model/routes.js'
import { readText } from '../platform/files.js'
import { importBackup } from './backupFiles.js'

/** Opens a record, a link or a backup, or says why it cannot. No game in progress is touched. */
export async function openText(text: string | undefined): Promise<Problem | undefined> {
  if (text === undefined) return { reason: 'badFile' }
  if (looksLikeBackup(text)) return openBackup(text)
  const found = addressIn(text)
  if ('reason' in found) return found
  location.hash = `#/${found.address}`
  return undefined
}

/** As `openText`, for a file. */
export async function openFile(file: Blob): Promise<Problem | undefined> {
  return openText(await readText(file))
}

async function openBackup(text: string): Promise<Problem | undefined> {
  const backup = parseBackup(text)
  if (typeof backup === 'string') return { reason: backup }
  if (parseRoute(location.hash.slice(1)).view !== 'scores') location.hash = '#/scores'
  await importBackup(text)
  return undefined
}
