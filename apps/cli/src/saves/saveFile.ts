import { createReadStream, mkdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { parseGame } from '@lines/core'
import envPaths from 'env-paths'
import { writeNumbered } from '../numbered.js'
import { reasonOf } from '../output.js'
import { decode, readBytes } from '../read.js'
import { replaceFile, whenUnlocked } from './replace.js'
import { rewriteOf, type Rewrite } from './rewrite.js'
import { formatSave, splitClock, type Save } from './save.js'

/** A file that a game resumes from and saves to. */
export interface SaveFile {
  name: string
  /** What it held when it was opened, unless it was missing, blank or new. */
  opened?: Save | undefined
  /** Replaces its game. It throws, and leaves the file alone, if it cannot. */
  write: (save: Save) => void
  /** Writes a game to a new file beside it, which is just as private, and returns that one's name. */
  writeBeside: (save: Save) => string
}

/** Opens a save. It throws if the file holds no game, or if saving would lose any of its other text. */
export async function openSaveFile(name: string): Promise<SaveFile> {
  try {
    const stats = statSync(name, { throwIfNoEntry: false })
    if (!stats) return saveFileOf(name, Buffer.alloc(0))
    if (!stats.isFile()) throw new Error('It is not a regular file.')
    await whenUnlocked(name)
    const bytes = await readBytes(createReadStream(name))
    const text = decode(bytes)
    if (!text.trim()) return saveFileOf(name, bytes)

    const read = parseGame(text)
    if (!read.ok) throw new Error(read.message)
    const { save, rest } = splitClock(text, read.game)
    const rewrite = rewriteOf(rest, read.game)
    if (!rewrite)
      throw new Error(
        'Saving could lose some of its text. To go on in a new file, give that text in place of its name.',
      )
    return { ...saveFileOf(name, bytes, rewrite), opened: save }
  } catch (error) {
    throw new Error(`${name} was left as it is: ${reasonOf(error)}`, { cause: error })
  }
}

/** Saves a game to a new file in the user's data folder. */
export function createSpareFile(save: Save): SaveFile {
  const folder = envPaths('lines', { suffix: '' }).data
  const text = formatSave(save)
  return savingTo(folder, () => {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    return saveFileOf(writeNumbered(join(folder, 'game.txt'), text), Buffer.from(text))
  })
}

function saveFileOf(name: string, known: Buffer, rewrite: Rewrite = formatSave): SaveFile {
  return {
    name,
    write(save) {
      const bytes = Buffer.from(rewrite(save))
      savingTo(name, () => replaceFile(name, known, bytes))
      known = bytes
    },
    writeBeside: (save) =>
      savingTo(name, () =>
        writeNumbered(name, formatSave(save), statSync(name, { throwIfNoEntry: false })?.mode),
      ),
  }
}

function savingTo<T>(name: string, write: () => T): T {
  try {
    return write()
  } catch (error) {
    throw new Error(`Cannot save to ${name}: ${reasonOf(error)}`, { cause: error })
  }
}
