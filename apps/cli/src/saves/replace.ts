import {
  chmodSync,
  closeSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { checkSync, lockSync } from 'proper-lockfile'

// A lock lasts for one save, so one that is this old was left by a process that was killed.
const STALE_MS = 5000

/** Waits for another process to finish saving a file, or for its lock to go stale. */
export async function whenUnlocked(name: string): Promise<void> {
  const deadline = performance.now() + 2 * STALE_MS
  while (checkSync(name, { stale: STALE_MS }) && performance.now() < deadline) await setTimeout(20)
}

/**
 * Puts `bytes` in a file that holds `known`, or is empty or missing. The file keeps its mode, its
 * owner and its links. It throws, and leaves the file alone, if the file holds anything else.
 */
export function replaceFile(name: string, known: Buffer, bytes: Buffer): void {
  // This proves that the file may be written, and makes it, even at the far end of a link.
  closeSync(openSync(name, 'a'))
  const path = realpathSync(name)
  const release = lock(path)
  try {
    const present = readFileSync(path)
    if (present.length && !present.equals(known)) throw new Error('another program has changed it')
    writeByDraft(path, bytes)
  } finally {
    release()
  }
}

/** There is no use in waiting for the lock: whoever has it is changing the file. */
function lock(path: string): () => void {
  try {
    return lockSync(path, { stale: STALE_MS })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error
    throw new Error('another program is changing it', { cause: error })
  }
}

/** Writes a draft first, so that a whole copy is on disk at every moment. */
function writeByDraft(path: string, bytes: Buffer): void {
  const draft = `${path}.${process.pid}.tmp`
  const { mode, nlink, uid, gid } = statSync(path)
  try {
    writeFileSync(draft, bytes, { mode, flush: true })
    const made = statSync(draft)
    if (nlink === 1 && made.uid === uid && made.gid === gid) {
      // The umask has taken some bits from the draft's mode.
      if (made.mode !== mode) chmodSync(draft, mode)
      return renameSync(draft, path)
    }
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
  // A rename would part the file from its other names, or from its owner.
  writeFileSync(path, bytes, { flag: 'r+', flush: true })
  truncateSync(path, bytes.length)
  rmSync(draft)
}
