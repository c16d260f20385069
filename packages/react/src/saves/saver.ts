import { checkOptions, formatRules, type Game, type GameOptions } from '@lines/core'
import type { Branch, GameDetails, GameDocument } from '@lines/core/profile'
import { areTwins, branchOf, documentOf, gameOf, inState } from '../places/gameDocuments.js'
import { latestOpen, randomName, timeAfter } from '../places/gameDocuments.js'
import type { Saved, Start } from '../places/gameDocuments.js'
import { nameTry } from '../places/tries.js'
import type { Saves } from './saves.js'

/** What a game's record cannot tell about the try on a board. */
export interface LinesGameDetails extends GameDetails {
  /** The id of its document, once it has been saved. */
  readonly id?: string
}

/** A game, with all that the store keeps about it. It is shown, saved and restored as one value. */
export interface GameEntry {
  readonly game: Game
  /** What its clock has counted, or 0 if it has none. */
  readonly secondsUsed: number
  readonly details: LinesGameDetails
  /** What it was last saved as, or restored from. */
  readonly saved?: Saved
}

/** Turns one store's games into documents, and back. */
export interface Saver {
  /** Saves a game whose moves have changed. With `isDealt`, it outranks no game that was played. */
  save: (entry: GameEntry, isDealt?: boolean) => GameEntry
  /** Saves a game's time and details. */
  touch: (entry: GameEntry) => GameEntry
  /** Saves that the player has left a game for a new one. */
  leave: (entry: GameEntry) => void
  /**
   * The game to put on a board: the one that was played last, of those that the options resume and
   * the one that is `shown`. If that has the same moves as `shown`, it has the same `game` too.
   */
  find: (shown?: GameEntry) => GameEntry | undefined
}

/** Creates the saver of a store that has these `options` just now. */
export function createSaver(saves: Saves, mode: string, options: () => GameOptions): Saver {
  let writer = ''
  let count = 0

  function latest(): GameDocument | undefined {
    const given = options()
    const checked = checkOptions(given)
    if (!checked.ok) return undefined
    const { rules, seed, board } = checked.options
    const wanted: Partial<Start> = { rules: given.rules && formatRules(rules), seed, board }
    return saves.latest(wanted)
  }

  function put(entry: GameEntry, branch: Branch): GameEntry {
    const { game, details, secondsUsed } = entry
    const { id = `game/${randomName()}` } = details
    const sent = documentOf(game, { ...branch, secondsUsed }, { ...details, id, mode })
    const document = saves.put(
      { ...sent, best: Math.max(sent.best, entry.saved?.document.best ?? 0) },
      game,
    )
    if (!document) return { ...entry, saved: undefined }
    nameTry(game, id)
    const twin = document.branches.find((other) => areTwins(other, branch)) ?? branch
    return { ...entry, details: { ...details, id }, saved: { document, branch: twin } }
  }

  function save(entry: GameEntry, isDealt?: boolean): GameEntry {
    const from = entry.saved?.branch
    // Under its old name, this store would claim to go on from a branch that it has turned away from.
    if (from?.writes[writer] !== count) [writer, count] = [randomName(), 0]
    const playedAt = Date.now()
    const editedAt = isDealt
      ? 0
      : timeAfter(from?.editedAt, latestOpen([latest()])?.branch.editedAt, saves.lastWriteAt())
    const writes = { ...from?.writes, [writer]: ++count }
    const times = { playedAt, editedAt, ...(editedAt > playedAt && { playOrder: editedAt }) }
    return put(entry, branchOf(entry.game, { writes, ...times }))
  }

  return {
    save,
    touch: (entry) => (entry.saved ? put(entry, entry.saved.branch) : save(entry)),
    leave(entry) {
      const { saved } = entry
      const kept =
        saved && saves.get(saved.document)?.branches.find((each) => areTwins(each, saved.branch))
      if (kept?.state === 'open') put(entry, inState(kept, 'left'))
    },
    find(shown) {
      const own = shown?.saved
      const saved = latestOpen([latest(), own && saves.get(own.document)])
      if (!saved) return undefined
      const { id, ranked, hinted, day, late } = saved.document
      const isShown = id === own?.document.id && areTwins(saved.branch, own.branch)
      const game = isShown ? shown!.game : gameOf(saved.branch)
      if (game) nameTry(game, id)
      const details = { id, ranked, hinted, ...(day && { day, late }) }
      return game && { game, details, saved, secondsUsed: saved.branch.secondsUsed }
    },
  }
}
