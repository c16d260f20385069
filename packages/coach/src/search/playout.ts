import { fromOf, toOf, type Packed } from '../board/packed.js'
import { withBoard, type State } from '../board/state.js'
import { emptyAfterMove, playMove } from '../board/turn.js'
import type { Judge } from '../judge.js'
import { futuresOf, landFuture, type Future } from './futures.js'
import { Lookahead } from './lookahead.js'

const GAMES = 48
const MOST_TURNS = 10
const GLANCES = 6

/** How many more turns a game lasts after a move, on average and up to ten, if it is played on at a glance. */
export function turnsAfter(state: State, judge: Judge, move: Packed): number {
  const games = futuresOf(state)(GAMES).map((future) => playOut(state, judge, move, future))
  return games.reduce((sum, turns) => sum + turns) / GAMES
}

function playOut(start: State, judge: Judge, first: Packed, firstFuture: Future): number {
  let state = step(start, first, firstFuture)
  for (let turns = 0; turns < MOST_TURNS; turns++) {
    if (state.cells.indexOf(0) === state.grid.size) return turns
    const [reply] = new Lookahead(state, judge).options(GLANCES)
    // With no ball left to move, there is nothing to fear.
    if (!reply) break
    state = step(state, reply.move, futuresOf(state)(1)[0]!)
  }
  return MOST_TURNS
}

function step(state: State, move: Packed, future: Future): State {
  const [from, to] = [fromOf(move), toOf(move)]
  const after = playMove(state, from, to, emptyAfterMove(state.grid))
  return after.cleared ? withBoard(state, after) : landFuture(state, after, future, from, to)
}
