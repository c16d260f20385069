import { isKind, isSame, nameOf, type LinesDocument } from '@lines/core/profile'
import type { LinesProfileError } from './holdings.js'
import { resultsIn, thatCount, unfinishedIn, winsIn } from './savedGames.js'
import type { LinesGameResult, LinesSavedGame } from './savedGames.js'

/** How a profile stands with its remote. */
export type LinesSyncStatus = 'saved' | 'saving' | 'offline' | 'refused'

/** What a review came to: its moves, and how many mistakes had each cause. */
export interface LinesReviewTally {
  readonly moves: number
  readonly mistakes: Readonly<Record<string, number>>
}

/** What the documents of a profile come to. A part keeps its identity until it changes. */
export interface Contents {
  readonly settings: Readonly<Record<string, unknown>>
  /** By a puzzle's name: when each of its marks was set. */
  readonly puzzles: Readonly<Record<string, Readonly<Record<string, number>>>>
  /** When each was earned. */
  readonly achievements: Readonly<Record<string, number>>
  /** By a result's `documentId`. */
  readonly reviews: Readonly<Record<string, LinesReviewTally>>
  /** The games that have a move and have not ended, the one played last first. */
  readonly unfinished: readonly LinesSavedGame[]
  /** The results that count, deleted ones too, in no order. */
  readonly results: readonly LinesGameResult[]
  /** The games that met their goal, unranked and deleted ones too, in no order. */
  readonly wins: readonly LinesGameResult[]
  /** When any game was last played, or 0. */
  readonly playedAt: number
}

/** What a profile shows a page. */
export interface LinesProfileState extends Contents {
  /** Whether the settings, progress, games on boards and ten best results of any rules have been read. */
  readonly ready: boolean
  /** Whether all the rest has been: `failed` if the database could not be read, and is being tried again. */
  readonly loaded: boolean | 'failed'
  /** It is left out if there is no remote. */
  readonly status?: LinesSyncStatus
  /** Why the remote is `offline` or has `refused`. */
  readonly cause?: string
  /** The latest trouble that `onError` was told of. */
  readonly error?: LinesProfileError
}

/** The contents of a profile with no documents. */
export const NO_CONTENTS: Contents = {
  settings: {},
  puzzles: {},
  achievements: {},
  reviews: {},
  unfinished: [],
  results: [],
  wins: [],
  playedAt: 0,
}

/** Creates a function that gives the parts of the contents which some documents change. */
export function trackContents(): (before: Contents, changed: LinesDocument[]) => Partial<Contents> {
  const unfinished = new Map<string, LinesSavedGame[]>()
  const results = new Map<string, LinesGameResult[]>()
  const wins = new Map<string, LinesGameResult[]>()

  return (before, changed) => {
    const named = {
      settings: new Map(),
      puzzles: new Map(),
      achievements: new Map(),
      reviews: new Map(),
    }
    let [listsUnfinished, listsResults, listsWins] = [false, false, false]
    let { playedAt } = before
    for (const document of changed) {
      const name = nameOf(document)
      if (isKind('setting', document)) named.settings.set(name, document.value)
      else if (isKind('puzzle', document)) named.puzzles.set(name, document.marks)
      else if (isKind('achievement', document)) named.achievements.set(name, document.earnedAt)
      else if (isKind('review', document)) named.reviews.set(name, document)
      else if (isKind('game', document)) {
        if (relist(unfinished, document.id, unfinishedIn(document))) listsUnfinished = true
        if (relist(results, document.id, resultsIn(document))) listsResults = true
        if (relist(wins, document.id, winsIn(document))) listsWins = true
        for (const branch of document.branches) playedAt = Math.max(playedAt, branch.playedAt)
      }
    }
    const parts = (Object.keys(named) as (keyof typeof named)[])
      .filter((part) => named[part].size)
      .map((part) => [part, { ...before[part], ...Object.fromEntries<unknown>(named[part]) }])
    return {
      ...(Object.fromEntries(parts) as Partial<Contents>),
      ...(listsUnfinished && { unfinished: [...unfinished.values()].flat().sort(latestFirst) }),
      ...(listsResults && { results: thatCount([...results.values()].flat()) }),
      ...(listsWins && { wins: [...wins.values()].flat() }),
      playedAt,
    }
  }
}

/** Sets what a document adds to a list, and says whether that is news. */
function relist<Game>(list: Map<string, Game[]>, id: string, games: Game[]): boolean {
  if (!games.length) return list.delete(id)
  const isNews = !list.has(id) || !isSame(list.get(id), games)
  list.set(id, games)
  return isNews
}

function latestFirst(a: LinesSavedGame, b: LinesSavedGame): number {
  return b.playOrder - a.playOrder
}
