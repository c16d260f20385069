import type { Goal, Move, Result } from '@lines/core'
import { numberOf } from '@lines/core/kernel'
import { unpack } from './board/packed.js'
import { stateOf, type View } from './board/state.js'
import { Board } from './solver/board.js'
import { clearBoardBound } from './solver/clearBoard.js'
import { clearColorBound } from './solver/clearColor.js'
import type { Bound } from './solver/focus.js'
import { scoreBound } from './solver/score.js'
import { deepen } from './solver/search.js'
import { withWholeColors } from './solver/wholeColors.js'

/** How hard `solve` tries. */
export interface SolveOptions {
  /** The work after which it gives up, in units of about one move tried. 20 million if left out. */
  readonly work?: number | undefined
}

/** A shortest way to the goal, or why there is none to give. */
export type Solution = Result<{ readonly moves: readonly Move[] }, 'unsolvable' | 'too-hard'>

const MESSAGES = {
  unsolvable: 'The goal cannot be reached from here.',
  'too-hard': 'The search gave up before it found a solution or proved that there is none.',
}

/**
 * A shortest way to the goal within the turns that are left. It is bounded by work and not by the
 * clock, so the same position always gives the same answer.
 * @throws RangeError if the rules have no goal or have a spawn, or if `work` is not above 0.
 */
export function solve(position: View, { work = 20_000_000 }: SolveOptions = {}): Solution {
  const { goal, spawn, turnLimit = Infinity } = position.rules
  if (!goal) throw new RangeError('Only a puzzle can be solved, and these rules have no goal.')
  if (spawn) throw new RangeError(`Only a puzzle can be solved: spawn is ${spawn}, but must be 0.`)
  if (!(work > 0)) throw new RangeError(`work is ${work}, but must be a number above 0.`)

  const board = new Board(stateOf(position))
  const bound = boundOf(board, goal, position.score ?? 0)
  if (bound.isMet()) return { ok: true, moves: [] }
  const answer = position.over
    ? 'unsolvable'
    : deepen(board, bound, turnLimit - (position.turn ?? 0), work)
  return typeof answer === 'string'
    ? { ok: false, code: answer, message: MESSAGES[answer] }
    : { ok: true, moves: answer.map(unpack) }
}

/** What `solve` says within the work that a hint can wait for, or `undefined` if the game is no puzzle. */
export function solveQuickly(view: View): Solution | undefined {
  return view.rules.goal && !view.rules.spawn ? solve(view, { work: 2_000_000 }) : undefined
}

function boundOf(board: Board, goal: Goal, score: number): Bound {
  if ('score' in goal) {
    const needed = goal.score - score
    return withWholeColors(board, needed, scoreBound(board, needed))
  }
  return goal.clear === 'board'
    ? clearBoardBound(board)
    : clearColorBound(board, numberOf(goal.clear))
}
