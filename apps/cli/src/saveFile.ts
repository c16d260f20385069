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
import { formatGame, parseGame, type Game } from '@lines/core'
import { reasonOf } from './output.js'
import { readText } from './read.js'
import { rewriteOf, type Rewrite } from './rewrite.js'

/** A file that a game resumes from and saves to. */
export interface SaveFile {
  /** The game that it held, unless it was missing or blank. */
  game?: Game
  /** Replaces the file in one step. It throws, and leaves the file alone, if it cannot. */
  save: (game: Game) => void
}

/** Opens a save. It throws if the file holds no game, or if saving would lose any of its other text. */
export async function openSaveFile(name: string): Promise<SaveFile> {
  let path = name
  let known: Buffer | undefined
  let game: Game | undefined
  let rewrite: Rewrite = formatGame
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
      const found = game ? rewriteOf(text, game) : formatGame
      if (!found)
        throw new Error(
          'Saving could lose some of its text. To play without saving, give that text in place of its name.',
        )
      rewrite = found
      known = readFileSync(path)
    }
  } catch (error) {
    throw new Error(`${name} was left as it is: ${reasonOf(error)}`, { cause: error })
  }

  function save(game: Game): void {
    const draft = `${path}.${process.pid}.tmp`
    const bytes = Buffer.from(rewrite(game))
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
