import { complain } from '../output.js'
import { withCopies } from './copies.js'
import { formatSave, type Save } from './save.js'
import { createSpareFile, type SaveFile } from './saveFile.js'

/** Sees that every game of one sitting ends up somewhere. */
export interface Keeper {
  /** Saves a game, and returns what the player should know of that, if anything. */
  keep: (save: Save) => string | undefined
  /** Why the last save failed, if it did. */
  failure: () => Error | undefined
  /** Says where games went, other than to the file that was named, and prints any that failed to save. */
  report: () => void
}

/**
 * Saves to `named`. With no such file, or while it fails, each game gets a spare one in the user's
 * data folder.
 * @param guarded Whether to copy a record before a write destroys it, as a stray key might.
 */
export function createKeeper(named: SaveFile | undefined, first: Save, guarded: boolean): Keeper {
  const notes: string[] = []
  const lostEarlier: Save[] = []
  const guard = (file: SaveFile, held: Save): SaveFile =>
    guarded
      ? withCopies(file, held, (name) => notes.push(`The earlier record is kept in ${name}`))
      : file
  const file = named && guard(named, first)
  let spare: SaveFile | undefined
  let latest = first
  let failure: Error | undefined
  let isOnDisk = true

  function writeSpare(save: Save): void {
    if (spare) return spare.write(save)
    spare = guard(createSpareFile(save), save)
    notes.push(`The game is saved in ${spare.name}`)
  }

  return {
    keep(save) {
      if (save.game.start !== latest.game.start) {
        // A new game replaces nothing until it has a move.
        if (!save.game.moves.length) return undefined
        if (!isOnDisk) lostEarlier.push(latest)
        spare = undefined
      }
      const known = notes.length
      latest = save
      failure = errorOf(() => (file ? file.write(save) : writeSpare(save)))
      isOnDisk = !failure || (!!file && !errorOf(() => writeSpare(save)))
      return [failure?.message, ...notes.slice(known)].filter(Boolean).join('. ') || undefined
    },
    failure: () => failure,
    report() {
      for (const save of failure ? [...lostEarlier, latest] : lostEarlier)
        console.log(formatSave(save))
      for (const note of notes) complain(note)
      if (failure) complain(failure.message)
    },
  }
}

function errorOf(step: () => void): Error | undefined {
  try {
    step()
    return undefined
  } catch (error) {
    return error as Error
  }
}
