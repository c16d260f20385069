// What a page lists, worked out from the documents of games.
import { tipsOf, type Branch, type GameDocument } from '@lines/core/profile'
import { gameOf, resultOf } from '../places/gameDocuments.js'
import { printable } from '../places/printable.js'

/** A game in a profile, finished or not. It is also an entry for `<LinesScoreTable>`. */
export interface LinesSavedGame extends Pick<
  GameDocument,
  'mode' | 'rules' | 'seed' | 'board' | 'name' | 'day' | 'late'
> {
  /** Its document's id. If a try is listed twice, because it was played on apart, the second has `#2` added. */
  readonly id: string
  /** Its document's id, as in a store's `details`. */
  readonly documentId: string
  /** For core's `decodeGame`. It includes any moves that were undone. */
  readonly record: string
  readonly turns: number
  readonly score: number
  /** When its last move was made. */
  readonly date: number
  /** Higher for a game that was played later, even if the clock stood still or was set back. */
  readonly playOrder: number
  /** Whether the player left it for a new game. */
  readonly left: boolean
  readonly deleted: boolean
}

/** A game that has ended, or a day's game that was given up. */
export interface LinesGameResult extends LinesSavedGame {
  /** The most balls that one group held. */
  readonly longest: number
  /** 1 after an undo or a hint. */
  readonly assisted: 0 | 1
}

/** A try's branches that are under way. */
export function unfinishedIn(document: GameDocument): LinesSavedGame[] {
  const goesOn = (branch: Branch): boolean =>
    !branch.over && branch.turn > 0 && branch.state !== 'deleted' && !isGivenUp(document, branch)
  return distinct(tipsOf(document).filter(goesOn)).map((branch, i) => listed(document, branch, i))
}

/** A try's results: one, unless it was played on apart. */
export function resultsIn(document: GameDocument): LinesGameResult[] {
  if (!document.ranked) return []
  const givenUp = document.day ? tipsOf(document).filter((tip) => isGivenUp(document, tip)) : []
  const branches = [...document.branches.filter(({ result }) => result), ...givenUp]
  return asResults(document, branches)
}

/** A try's results that met their goal, whether or not it is ranked. */
export function winsIn(document: GameDocument): LinesGameResult[] {
  const won = document.branches.filter(({ result }) => result?.won)
  return asResults(document, won)
}

function asResults(document: GameDocument, branches: Branch[]): LinesGameResult[] {
  return distinct(branches).flatMap((branch, i) => {
    const game = branch.result ? undefined : gameOf(branch)
    const result = branch.result ?? (game && resultOf(game, document.hinted))
    if (!result) return []
    return {
      ...listed(document, branch, i),
      longest: result.longest,
      assisted: result.assisted ? 1 : 0,
    }
  })
}

/** Leaves one result for each day of a mode: on time beats late, and then the earlier counts. */
export function thatCount(results: readonly LinesGameResult[]): LinesGameResult[] {
  const ofDays = results
    .filter(({ day }) => day)
    .sort((a, b) => Number(!b.late) - Number(!a.late) || a.date - b.date || (a.id < b.id ? -1 : 1))
  // Of equal keys, a map keeps the last.
  const byDay = new Map(ofDays.reverse().map((result) => [`${result.day} ${result.mode}`, result]))
  return [...results.filter(({ day }) => !day), ...byDay.values()]
}

/** The branches of a document that a listed game stands for. */
export function branchesOf({ branches }: GameDocument, game: LinesSavedGame): Branch[] {
  return branches.filter(({ record, turn }) => record === game.record && turn === game.turns)
}

function isGivenUp({ day, ranked }: GameDocument, { state, over, turn }: Branch): boolean {
  return Boolean(day) && ranked && state !== 'open' && !over && turn > 0
}

/** Two devices may make the same moves apart. The copy that was changed last then speaks for both. */
function distinct(branches: Branch[]): Branch[] {
  const seen = new Set<string>()
  return branches
    .sort((a, b) => b.editedAt - a.editedAt)
    .filter(({ record, turn }) => !seen.has(`${turn} ${record}`) && seen.add(`${turn} ${record}`))
}

function listed(document: GameDocument, branch: Branch, index: number): LinesSavedGame {
  const { id, mode, rules, seed, board, name, day, late } = document
  const { record, turn, score, playedAt, playOrder = playedAt, state } = branch
  return {
    ...{ id: index ? `${id}#${index + 1}` : id, documentId: id, name: printable(name) },
    ...{ mode, rules, seed, board, day, late, record, turns: turn, score, date: playedAt },
    ...{ playOrder, left: state === 'left', deleted: state === 'deleted' },
  }
}
