import type { State } from '../board/state.js'
import { futuresOf } from './futures.js'
import type { Judge } from '../judge.js'
import { Lookahead, type Option } from './lookahead.js'

/** How much work a search does. No clock is read, so an answer is the same on a slow machine. */
export interface Effort {
  /** The danger from which it applies. */
  readonly from: number
  /** Moves that are judged at a glance. */
  readonly glances: number
  /** The most moves that are probed, and how much more dangerous than the best they may look. */
  readonly contenders: number
  readonly margin: number
  /** Probes in each round, shared among the moves that are left. */
  readonly probes: number
  /** Answers that are judged in each probe. */
  readonly replies: number
  /** How many probes the glance is worth. */
  readonly trust: number
}

/** A judge, and how hard to search with it: efforts for ever greater danger, the first from 0. */
export interface Searcher {
  readonly judge: Judge
  readonly efforts: readonly [Effort, ...Effort[]]
}

/**
 * The best moves, the least dangerous first. The contenders all meet the same futures, and after
 * each round the worse half drops out.
 */
export function search(state: State, { judge, efforts }: Searcher): Option[] {
  const lookahead = new Lookahead(state, judge)
  let options = lookahead.options(efforts[0].glances)
  if (!options[0]) return []
  const effort = efforts.findLast(({ from }) => from <= options[0]!.danger)!
  if (effort.glances !== efforts[0].glances) options = lookahead.options(effort.glances)
  const least = options[0]!.danger

  const contenders = options
    .slice(0, effort.contenders)
    .filter(({ danger }) => danger <= least * (1 + effort.margin))
    .map(({ move, danger }) => ({ move, danger: Math.min(danger, 1) }))
  const draw = futuresOf(state)
  let weight = effort.trust
  for (let left = contenders.length; left > 1; left = Math.ceil(left / 2)) {
    const futures = draw(Math.ceil(effort.probes / left))
    weight += futures.length
    const round = contenders.slice(0, left)
    for (const option of round)
      option.danger +=
        ((lookahead.probe(option.move, futures, effort.replies) - option.danger) * futures.length) /
        weight
    contenders.splice(0, left, ...round.sort((a, b) => a.danger - b.danger))
  }

  // A move that dropped out early met other futures, so its figure alone could rank it too high.
  let floor = 0
  return [...contenders, ...options.slice(contenders.length)].map(({ move, danger }) => ({
    move,
    danger: (floor = Math.max(floor, danger)),
  }))
}
