import { withCells, type State } from './board/state.js'
import { clearLines, emptyOutcome, playMove, type Outcome } from './board/turn.js'
import { DISCOUNT, roomAfter, spawnCost, type Judge } from './judge.js'
import { randomFrom, shuffle } from './random.js'
import { fromOf, shortlist, toOf, type Packed } from './shortlist.js'

/** A move, with its danger. */
export interface Option {
  readonly move: Packed
  readonly danger: number
}

/** One way that chance might go. */
export interface Future {
  /** The empty cells, in the order that balls land on them and are then previewed on them. */
  readonly order: readonly number[]
  /** The colours of any balls that were not previewed, and then those of the next preview. */
  readonly colors: readonly number[]
}

/** Looks ahead from one state. */
export class Lookahead {
  private readonly state: State
  private readonly judge: Judge
  private readonly first: Outcome
  private readonly second: Outcome

  constructor(state: State, judge: Judge) {
    this.state = state
    this.judge = judge
    this.first = emptyOutcome(state.grid)
    this.second = emptyOutcome(state.grid)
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
    const outcome = playMove(state, fromOf(move), toOf(move), this.second)
    const danger = this.judge.danger(state, outcome)
    // Moves that are all but lost keep their order, which is their hope of a lucky line.
    return roomAfter(outcome) ? Math.min(danger, 1 + danger / 1000) : 2 + danger
  }

  /** The mean danger of a move over some futures, each met with the best of `replies` answers. */
  probe(move: Packed, futures: readonly Future[], replies: number): number {
    const { state, first } = this
    const [from, to] = [fromOf(move), toOf(move)]
    if (playMove(state, from, to, first).cleared)
      return this.answer(withCells(state, first.cells), replies)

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

/**
 * Draws futures from what the player sees, so the same view always meets the same ones. They share
 * out a shuffled deck of the empty cells, so that a few of them cover the whole board.
 */
export function futuresOf({
  grid,
  cells,
  spawn,
  dealt,
  nextColors,
  nextCells,
}: State): (count: number) => Future[] {
  const random = randomFrom([...cells, ...nextColors, ...nextCells])
  const deck: number[] = []
  for (let cell = 0; cell < grid.size; cell++) if (!cells[cell]) deck.push(cell)
  let top = Infinity
  function draw(): Future {
    if ((top += spawn) >= deck.length) {
      shuffle(deck, random)
      top = 0
    }
    return {
      order: [...deck.slice(top), ...deck.slice(0, top)],
      colors: Array.from({ length: 2 * spawn }, () => 1 + random(dealt)),
    }
  }
  return (count) => Array.from({ length: count }, draw)
}

/** Lets the falling balls of an outcome land in it, and deals the next preview. */
function landFuture(
  state: State,
  { cells, falling }: Outcome,
  { order, colors }: Future,
  from: number,
  to: number,
): State {
  const { grid, spawn } = state
  const landed: number[] = []
  const previewed: number[] = []
  for (let i = 0; i < order.length && previewed.length < spawn; i++) {
    // The cell that the move emptied takes the turn of the one that it filled.
    const cell = order[i] === to ? from : order[i]!
    if (cells[cell]) continue
    if (landed.length === falling.length) previewed.push(state.showsCells ? cell : -1)
    else {
      cells[cell] = falling[landed.length] || colors[landed.length]!
      landed.push(cell)
    }
  }
  while (previewed.length < spawn) previewed.push(-1)
  clearLines(grid, cells, landed)
  return withCells(state, cells, colors.slice(spawn), previewed)
}
