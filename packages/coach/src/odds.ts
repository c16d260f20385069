// How the new balls are likely to treat two moves.
import type { Move } from '@lines/core'
import { fromOf, toOf } from './board/packed.js'
import { withBoard, type State } from './board/state.js'
import { emptyAfterMove, playMove } from './board/turn.js'
import { futuresOf, landFuture } from './search/futures.js'
import { allMoves, clearingMoves } from './search/shortlist.js'

/** The chance of something, from 0 to 1, after the played move and after the coach's. */
export interface Odds {
  readonly played: number
  readonly best: number
}

/** Something that may be possible on the next turn, and how many futures it is looked for in. */
interface Hope {
  readonly samples: number
  readonly isMet: (next: State) => boolean
}

// A gap counts if it is this many standard errors wide, and wide enough to matter.
const ERRORS = 3.5
const LEAST_GAP = 0.05

// With more legal moves than this, trying them all in each future would take too long.
const MOST_MOVES = 1000

/** The odds that the new balls clear, or that the next move can, if they clearly favour the coach's move. */
export function oddsOfClear(state: State, played: Move, best: Move): Odds | undefined {
  return compare(state, played, best, { samples: 600, isMet: canClear })
}

/** The same odds, where it is enough that the next move can set up a clear. */
export function oddsOfSetUp(state: State, played: Move, best: Move): Odds | undefined {
  if (allMoves(state).length > MOST_MOVES) return undefined
  return compare(state, played, best, { samples: 300, isMet: canSetUp })
}

function canClear(state: State): boolean {
  return clearingMoves(state).length > 0
}

function canSetUp(state: State): boolean {
  const calm = withBoard(state, state, [], [])
  const after = emptyAfterMove(state.grid)
  const next = withBoard(calm, after)
  return allMoves(state).some(
    (move) => playMove(calm, fromOf(move), toOf(move), after).cleared > 0 || canClear(next),
  )
}

function compare(state: State, played: Move, best: Move, hope: Hope): Odds | undefined {
  const odds = { played: chanceOf(state, played, hope), best: chanceOf(state, best, hope) }
  const variance = (odds.played * (1 - odds.played) + odds.best * (1 - odds.best)) / hope.samples
  const gap = odds.best - odds.played
  return gap >= Math.max(LEAST_GAP, ERRORS * Math.sqrt(variance)) ? odds : undefined
}

function chanceOf(state: State, { from, to }: Move, { samples, isMet }: Hope): number {
  const after = emptyAfterMove(state.grid)
  if (!playMove(state, from, to, after).falling.length)
    return Number((!after.cleared && after.points > 0) || isMet(withBoard(state, after)))
  const lucky = futuresOf(state)(samples).filter((future) => {
    const next = landFuture(state, playMove(state, from, to, after), future, from, to)
    return after.points > 0 || isMet(next)
  })
  return Math.round((100 * lucky.length) / samples) / 100
}
