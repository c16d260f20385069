import type { Packed } from '../board/packed.js'
import type { State } from '../board/state.js'
import { futuresOf } from '../search/futures.js'
import { Lookahead } from '../search/lookahead.js'
import { turnsAfter } from '../search/playout.js'
import { search, type Searcher } from '../search/search.js'
import type { Comparison, Player } from './player.js'
import { dangerIndex, SLIP } from './scale.js'

// Both moves meet the same futures, so luck favours neither. No move is called a mistake on so few.
const FUTURES = 6
const SECOND_LOOK = 48

// From this danger on, a loss counts for ever less, because there is little left to lose.
const NEARLY_LOST = 60

// There the index is also rough, and the end near enough to play to. A slip must cost this many turns.
const SLIP_IN_TURNS = 0.5

/** The player that survives among lines of five, by trained weights. */
export function byDanger(state: State, searcher: Searcher): Player {
  return {
    choices: () =>
      search(state, searcher).map(({ move, danger }) => ({ move, worth: -Math.log(danger) })),
    measures: [(move) => -new Lookahead(state, searcher.judge).glance(move)],
    beside: (best) => compare(state, searcher, best),
  }
}

function compare(state: State, { judge, efforts }: Searcher, best: Packed): Comparison {
  const { replies } = efforts.at(-1)!
  const lookahead = new Lookahead(state, judge)
  function indexAfter(move: Packed, count: number): number {
    const glance = Math.min(1, lookahead.glance(move))
    return dangerIndex((glance + lookahead.probe(move, futuresOf(state)(count), replies)) / 2)
  }
  const danger = indexAfter(best, FUTURES)
  function lossOf(move: Packed): number {
    const weight = Math.min(1, (100 - danger) / (100 - NEARLY_LOST))
    const loss = weight * (indexAfter(move, FUTURES) - danger)
    if (loss < SLIP) return loss
    const second = weight * (indexAfter(move, SECOND_LOOK) - indexAfter(best, SECOND_LOOK))
    if (second < SLIP || danger < NEARLY_LOST) return second
    const turnsLost = turnsAfter(state, judge, best) - turnsAfter(state, judge, move)
    return Math.min(second, (SLIP * turnsLost) / SLIP_IN_TURNS)
  }
  return { danger, lossOf }
}
