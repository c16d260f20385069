import {
  accessSync,
  constants,
  createReadStream,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { encodeGame, formatGame, parseGame, type Game } from '@lines/core'
import { reasonOf } from './output.js'
import { readText } from './read.js'

/** A file that a game resumes from and saves to. */
export interface SaveFile {
  /** The game that it held, unless it was missing or blank. */
  game?: Game
  /** Replaces the file in one step. It throws, and leaves the file alone, if it cannot. */
  save: (game: Game) => void
}

// Room for a link's address and a short message.
const MOST_AROUND_CODE = 500

/** Whether a text is notes, a page or a backup that only happens to hold a game's code. */
function isDocument(text: string, game: Game): boolean {
  const isRecord = /^[ \t>]*moves\b/im.test(text)
  return !isRecord && text.replace(/\s/g, '').length > encodeGame(game).length + MOST_AROUND_CODE
}

/** Opens a save. It throws if the file holds anything but a game, so that is never overwritten. */
export async function openSaveFile(name: string): Promise<SaveFile> {
  let path = name
  let known: Buffer | undefined
  let game: Game | undefined
  try {
    const stats = statSync(name, { throwIfNoEntry: false })
    if (stats && !stats.isFile()) throw new Error('It is not a regular file.')
    if (stats) {
      // Renaming over a symbolic link would replace the link, not its file.
      path = realpathSync(name)
      const text = await readText(createReadStream(path))
      const read = text.trim() ? parseGame(text) : undefined
      if (read && !read.ok) throw new Error(read.message)
      game = read?.game
      if (game && isDocument(text, game))
        throw new Error('Saving would lose the text around its link. Give the link itself.')
      known = readFileSync(path)
    }
  } catch (error) {
    throw new Error(`${name} was left as it is: ${reasonOf(error)}`, { cause: error })
  }

  function save(game: Game): void {
    const draft = `${path}.${process.pid}.tmp`
    const bytes = Buffer.from(formatGame(game))
    try {
      const stats = statSync(path, { throwIfNoEntry: false })
      if (stats && !known?.equals(readFileSync(path)))
        throw new Error('another program has changed it')
      if (stats) accessSync(path, constants.W_OK)
      writeFileSync(draft, bytes, { mode: stats?.mode, flush: true })
      renameSync(draft, path)
      known = bytes
    } catch (error) {
      rmSync(draft, { force: true })
      throw new Error(`Cannot save to ${name}: ${reasonOf(error)}`, { cause: error })
    }
  }
  return { game, save }
}
