// What boards and pages do to the games in a profile.
import type { Game } from '@lines/core'
import { isKind, mergeGames, type Branch, type GameDocument } from '@lines/core/profile'
import { inState, isNewResult, isPlayed, latestOpen } from '../places/gameDocuments.js'
import { resultOf, timeAfter, type Start } from '../places/gameDocuments.js'
import { isWanted, type Saves } from '../saves/saves.js'
import type { Holdings } from './holdings.js'
import { branchesOf, type LinesSavedGame } from './savedGames.js'
import type { Shortlist } from './shortlist.js'

/** The games of a profile. */
export interface Games {
  /** What one store needs of them, apart from its connection. */
  savesOf: (mode: string) => Pick<Saves, 'get' | 'latest' | 'bestOf' | 'put'>
  /** The highest score that a mode's ranked games have reached under some rules, deleted ones too. */
  bestOf: (games: { mode: string; rules: string; except?: string }) => number
  /** Renames, deletes or restores a game. The later edit wins. */
  edit: (game: LinesSavedGame, edit: { name?: string; deleted?: boolean }) => void
  /** Makes an unfinished game the one that its mode's board shows. */
  resume: (game: LinesSavedGame) => void
}

/** Opens the games among some holdings. `change` keeps a document. */
export function openGames(
  rows: Holdings['rows'],
  shortlistOf: Shortlist['of'],
  change: (game: GameDocument) => void,
): Games {
  function get(id: string): GameDocument | undefined {
    const document = rows.get(id)?.document
    return document && isKind('game', document) ? document : undefined
  }

  function latest(mode: string, wanted: Partial<Start>): GameDocument | undefined {
    const mayBeOpen = (game: GameDocument): boolean =>
      isWanted(game, wanted) && game.branches.some(({ state }) => state === 'open')
    return latestOpen(shortlistOf(mode).filter(mayBeOpen))?.document
  }

  const bestOf: Games['bestOf'] = ({ mode, rules, except }) => {
    const kept = [`best/${mode}/`, `best/${mode}/${rules}`].map((id) => rows.get(id)?.document)
    return shortlistOf(mode)
      .filter((game) => game.ranked && game.rules === rules && game.id !== except)
      .map(({ best }) => best)
      .concat(kept.map((document) => (document && isKind('best', document) ? document.score : 0)))
      .reduce((a, b) => Math.max(a, b))
  }

  function put(document: GameDocument, game: Game): GameDocument | undefined {
    const { id, mode, hinted } = document
    const held = get(id)
    // A try begins with its first move. Until then it is kept only to hold an older game off the board.
    if (!held && !isPlayed(game) && !hinted && !latest(mode, {})) return undefined
    const all = held ? mergeGames(held, document) : document
    const branches = document.branches.map((branch) =>
      isNewResult(all, branch, game) ? { ...branch, result: resultOf(game, all.hinted) } : branch,
    )
    change({ ...document, branches })
    return get(id)
  }

  function setState(game: LinesSavedGame, state: Branch['state'], after?: number): void {
    const document = get(game.documentId)
    const branches = (document ? branchesOf(document, game) : []).map((branch) =>
      inState({ ...branch, editedAt: Math.max(branch.editedAt, after ?? 0) }, state),
    )
    if (branches.length) change({ ...document!, branches })
  }

  return {
    bestOf,
    savesOf: (mode) => ({
      put,
      get: ({ id }) => get(id),
      latest: (wanted) => latest(mode, wanted),
      bestOf: (rules) => bestOf({ mode, rules }),
    }),
    edit(game, { name, deleted }) {
      const document = get(game.documentId)
      if (document && name !== undefined)
        change({
          ...document,
          name: String(name),
          namedAt: timeAfter(document.namedAt),
        })
      if (deleted !== undefined) setState(game, deleted ? 'deleted' : 'left')
    },
    resume: (game) => setState(game, 'open', latestOpen([latest(game.mode, {})])?.branch.editedAt),
  }
}
