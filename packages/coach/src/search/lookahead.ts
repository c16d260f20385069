import { fromOf, toOf, type Packed } from '../board/packed.js'
import { withBoard, type State } from '../board/state.js'
import { emptyAfterMove, playMove, type AfterMove } from '../board/turn.js'
import { landFuture, type Future } from './futures.js'
import { DISCOUNT, roomAfter, spawnCost, type Judge } from '../judge.js'
import { shortlist } from './shortlist.js'

/** A move, with its danger. */
export interface Option {
  readonly move: Packed
  readonly danger: number
}

/** Looks ahead from one state. */
export class Lookahead {
  private readonly state: State
  private readonly judge: Judge
  private readonly first: AfterMove
  private readonly second: AfterMove

  constructor(state: State, judge: Judge) {
    this.state = state
    this.judge = judge
    this.first = emptyAfterMove(state.grid)
    this.second = emptyAfterMove(state.grid)
  }

  /** The moves that look best, by their danger at a glance, the least first. */
  options(count: number): Option[] {
    const moves = shortlist(this.state, this.judge.guess(this.state), count)
    return moves
      .map((move) => ({ move, danger: this.glance(move) }))
      .sort((a, b) => a.danger - b.danger)
  }

  /** The danger of what is certain to follow a move. Above 2, the move fills the board. */
  glance(move: Packed, state = this.state): number {
    const after = playMove(state, fromOf(move), toOf(move), this.second)
    const danger = this.judge.danger(state, after)
    // Moves that are all but lost keep their order, which is their hope of a lucky line.
    return roomAfter(after) ? Math.min(danger, 1 + danger / 1000) : 2 + danger
  }

  /** The mean danger of a move over some futures, each met with the best of `replies` answers. */
  probe(move: Packed, futures: readonly Future[], replies: number): number {
    const { state, first } = this
    const [from, to] = [fromOf(move), toOf(move)]
    if (playMove(state, from, to, first).cleared)
      return this.answer(withBoard(state, first), replies)

    const cost = spawnCost(roomAfter(first))
    let total = 0
    for (const future of futures) {
      const next = landFuture(state, playMove(state, from, to, first), future, from, to)
      total +=
        next.cells.indexOf(0) === state.grid.size ? 1 : cost + DISCOUNT * this.answer(next, replies)
    }
    return total / futures.length
  }

  private answer(state: State, replies: number): number {
    const moves = shortlist(state, this.judge.guess(state), replies)
    // With no ball left to move, there is nothing to fear.
    let least = moves.length ? 1 : 0
    for (const move of moves) least = Math.min(least, this.glance(move, state))
    return least
  }
}
