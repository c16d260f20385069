import { withBoard, type State } from '../board/state.js'
import { clearLanded, type AfterMove, type Landed } from '../board/turn.js'
import { randomFrom, shuffle } from './random.js'

/** One way that chance might go. */
export interface Future {
  /** The empty cells, in the order that balls land on them and are then previewed on them. */
  readonly order: readonly number[]
  /** The colours of any balls that were not previewed, and then those of the next preview. */
  readonly colors: readonly number[]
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

/** Lets the falling balls land on the board after a move, and deals the next preview. */
export function landFuture(
  state: State,
  after: AfterMove,
  { order, colors }: Future,
  from: number,
  to: number,
): State {
  const { spawn } = state
  const { cells, falling } = after
  const landed: Landed[] = []
  const previewed: number[] = []
  for (let i = 0; i < order.length && previewed.length < spawn; i++) {
    // The cell that the move emptied takes the turn of the one that it filled.
    const cell = order[i] === to ? from : order[i]!
    if (cells[cell]) continue
    if (landed.length === falling.length) previewed.push(state.showsCells ? cell : -1)
    else {
      cells[cell] = falling[landed.length] || colors[landed.length]!
      landed.push({ cell })
    }
  }
  while (previewed.length < spawn) previewed.push(-1)
  clearLanded(state, after, landed)
  return withBoard(state, after, colors.slice(spawn), previewed)
}
