import { isKind, type GameDocument, type LinesDocument } from '@lines/core/profile'
import type { Holdings } from './holdings.js'

/** The few games that a board asks about at each move, so that a move does not go through them all. */
export interface Shortlist {
  /** Some of a mode's games: at least those with an open branch, and the two best under any rules. */
  of: (mode: string) => GameDocument[]
  /** Must be told of each change. With no documents, it starts again. */
  note: (changed?: LinesDocument[]) => void
}

/** Creates the shortlist of some rows. */
export function createShortlist(rows: () => Holdings['rows']): Shortlist {
  const lists = new Map<string, Map<string, GameDocument>>()

  function draw(mode: string): Map<string, GameDocument> {
    const list = new Map<string, GameDocument>()
    // Two, because a game is also compared with the best of the others.
    const leaders = new Map<string, GameDocument[]>()
    for (const { document: game } of rows().values()) {
      if ((game as GameDocument).mode !== mode || !isKind('game', game)) continue
      if (game.branches.some(({ state }) => state === 'open')) list.set(game.id, game)
      const two = leaders.get(game.rules) ?? []
      if (game.ranked && game.best > (two[1]?.best ?? -1))
        leaders.set(game.rules, [...two, game].sort((a, b) => b.best - a.best).slice(0, 2))
    }
    for (const game of [...leaders.values()].flat()) list.set(game.id, game)
    lists.set(mode, list)
    return list
  }

  return {
    of: (mode) => [...(lists.get(mode) ?? draw(mode)).values()],
    note(changed) {
      if (changed?.length !== 1) return lists.clear()
      const game = changed[0]!
      for (const [mode, list] of lists) {
        const before = list.get(game.id)
        const belongs = isKind('game', game) && game.mode === mode
        // A leader that drops out makes room for a game that is not on the list.
        if (before && !(belongs && holdsItsPlace(game, before))) lists.delete(mode)
        else if (belongs) list.set(game.id, game)
      }
    },
  }
}

function holdsItsPlace(game: GameDocument, before: GameDocument): boolean {
  return game.ranked === before.ranked && game.rules === before.rules && game.best >= before.best
}
