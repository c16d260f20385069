import type { Move } from '@lines/core'
import { pack, PACKED_PASS, unpack, type Packed } from './board/packed.js'
import type { View } from './board/state.js'
import type { Choice } from './planner/planner.js'
import { situationOf } from './planner/situation.js'
import { winningMove, wins } from './planner/wins.js'
import { playerFor } from './players/playerFor.js'
import { solveQuickly } from './solve.js'

/** A move, and how good it is. */
export interface RankedMove {
  readonly move: Move
  /** Higher is better. It compares only moves of one view. */
  readonly value: number
}

/** The move that the coach would play, which is never a tool, or `null` if no ball can move. The same view always gives the same move. */
export function bestMove(view: View): Move | null {
  return rankMoves(view)[0]?.move ?? null
}

/** The legal moves that the coach considered, best first. They are a shortlist, not all of them. */
export function rankMoves(view: View): RankedMove[] {
  if (view.over) return []
  const situation = situationOf(view)
  const { state, aim } = situation
  const player = playerFor(situation)
  const choices = player.choices()
  const [leader] = choices
  if (!leader) return []

  let first = wins(state, aim, leader.move)
    ? leader.move
    : (winningMove(state, aim) ?? solvingMove(view))
  // A pass must be better by every measure, so that the luck of a few futures does not choose it.
  if (first === undefined && view.rules.passing && state.spawn)
    if (
      wins(state, aim, PACKED_PASS) ||
      player.measures.every((measure) => passBeats(choices, measure))
    )
      first = PACKED_PASS
  const ranked =
    first === undefined || first === leader.move
      ? choices
      : [{ move: first, worth: leader.worth + 1 }, ...choices.filter(({ move }) => move !== first)]
  return ranked.map(({ move, worth }) => ({ move: unpack(move), value: worth }))
}

function solvingMove(view: View): Packed | undefined {
  const solution = solveQuickly(view)
  const move = solution?.ok ? solution.moves[0] : undefined
  return move && pack(move.from, move.to)
}

function passBeats(choices: readonly Choice[], measure: (move: Packed) => number): boolean {
  const passing = measure(PACKED_PASS)
  return choices.every(({ move }) => passing > measure(move))
}
