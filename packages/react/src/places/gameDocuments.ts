// Between a game that can be played, and the document that holds it.
import { decodeGame, encodeGame, formatRules, seek, turns, type Game } from '@lines/core'
import { findFault, goesOnFrom, isKind, LAST_ORDER, tipsOf } from '@lines/core/profile'
import type { Branch, BranchResult, GameDocument, LinesDocument } from '@lines/core/profile'

/** How a game starts, as its document says it. */
export type Start = Pick<GameDocument, 'rules' | 'seed' | 'board'>

/** A document with one of its branches. */
export interface Saved {
  readonly document: GameDocument
  readonly branch: Branch
}

/** A name that no other device will draw. */
export function randomName(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join('')
}

/** A branch that holds a game as it stands. */
export function branchOf(game: Game, fields: Pick<Branch, 'writes'> & Partial<Branch>): Branch {
  const { turn, score, over } = game.position
  const record = encodeGame(seek(game, Infinity))
  const times = { secondsUsed: 0, playedAt: Date.now(), editedAt: 0 }
  return { record, turn, score, over, state: 'open', ...times, ...fields }
}

/** A document with one branch of a game. */
export function documentOf(
  { start }: Game,
  branch: Branch,
  fields: Pick<GameDocument, 'id'> & Partial<GameDocument>,
): GameDocument {
  const { rules, seed, board } = start
  return {
    ...{ version: 1, mode: '', rules: formatRules(rules), seed, ...(board && { board }) },
    ...{ ranked: !board, hinted: false, best: branch.score, name: '', namedAt: 0 },
    ...fields,
    branches: [branch],
  }
}

/** Whether a stored value has all the fields of a game's document. */
export function isGameDocument(value: unknown): value is GameDocument {
  return !findFault(value) && isKind('game', value as LinesDocument)
}

/** The game in a branch, unless its record is damaged. */
export function gameOf({ record, turn }: Branch): Game | undefined {
  const read = decodeGame(record, { maxMoves: Infinity })
  return read.ok ? seek(read.game, turn) : undefined
}

/** Whether a move was ever made in a game. */
export function isPlayed({ moves, undos }: Game): boolean {
  return moves.length + undos > 0
}

/** Of some documents' branches that a board may resume, the one that was played last. */
export function latestOpen(documents: (GameDocument | undefined)[]): Saved | undefined {
  return documents
    .flatMap((document) =>
      document ? tipsOf(document).map((branch) => ({ document, branch })) : [],
    )
    .filter(({ branch }) => branch.state === 'open')
    .sort((a, b) => b.branch.editedAt - a.branch.editedAt)[0]
}

/** Whether two branches are copies with the same moves. */
export function areTwins(a: Branch, b: Branch): boolean {
  return goesOnFrom(a, b) && goesOnFrom(b, a)
}

/** A time for an edit that outranks some earlier ones, even if the clock has been set back. */
export function timeAfter(...earlier: (number | undefined)[]): number {
  // A document with a higher one could not be read back.
  return Math.min(Math.max(Date.now(), ...earlier.map((time = 0) => time + 1)), LAST_ORDER)
}

/** A branch in another state, which outranks its earlier one. */
export function inState(branch: Branch, state: Branch['state']): Branch {
  return { ...branch, state, editedAt: timeAfter(branch.editedAt) }
}

/** The result of a game as it stands. */
export function resultOf(game: Game, hinted: boolean): BranchResult {
  let longest = 0
  for (const { events } of turns(game))
    for (const event of events)
      if (event.type === 'clear') longest = Math.max(longest, event.cells.length)
  return { longest, assisted: hinted || game.undos > 0, ...(isWon(game) && { won: true }) }
}

/**
 * Whether a branch, which holds this game, beats any result that it went on from. A day's first
 * result is final, and so is the first win of a try that is not ranked.
 */
export function isNewResult(document: GameDocument, branch: Branch, game: Game): boolean {
  const { ranked, day, branches } = document
  const earlier = branches.filter((other) => other.result && goesOnFrom(branch, other))
  if (!ranked) return isWon(game) && !earlier.length
  return branch.over && earlier.every(({ score }) => !day && branch.score > score)
}

function isWon({ position }: Game): boolean {
  return position.outcome === 'goal'
}
