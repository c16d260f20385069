import type { Color, Goal, Move, Result } from '@lines/core'
import { numberOf } from '@lines/core/kernel'
import { unpack } from './board/packed.js'
import { hasPieces, stateOf, type State, type View } from './board/state.js'
import { Board } from './solver/board.js'
import { clearBoardBound } from './solver/clearBoard.js'
import { clearColorBound } from './solver/clearColor.js'
import type { Bound } from './solver/focus.js'
import { solveWithPieces } from './solver/pieces.js'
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
 * A shortest way to the goal within the turns that are left, which may use tools. It is bounded by work and not by the
 * clock, so the same position always gives the same answer.
 * @throws RangeError if the rules have no goal or have a spawn, or if `work` is not above 0.
 */
export function solve(position: View, { work = 20_000_000 }: SolveOptions = {}): Solution {
  const { goal, spawn, turnLimit = Infinity } = position.rules
  if (!goal) throw new RangeError('Only a puzzle can be solved, and these rules have no goal.')
  if (spawn) throw new RangeError(`Only a puzzle can be solved: spawn is ${spawn}, but must be 0.`)
  if (!(work > 0)) throw new RangeError(`work is ${work}, but must be a number above 0.`)

  const state = stateOf(position)
  const limit = position.over ? 0 : turnLimit - (position.turn ?? 0)
  const isPlain = !hasPieces(state) && !hasTools(position)
  const answer =
    isPlain && isAboutBalls(goal)
      ? solvePlain(state, goal, position.score ?? 0, limit, work)
      : solveWithPieces(position, state, limit, work)
  return typeof answer === 'string' ? refusal(answer) : { ok: true, moves: answer }
}

/**
 * What `solve` says with no tool, within the work that a hint can wait for, or `undefined` if the
 * game is no puzzle. While a tool is left, nothing is called unsolvable.
 */
export function solveQuickly(view: View): Solution | undefined {
  if (!view.rules.goal || view.rules.spawn) return undefined
  const solution = solve({ ...view, tools: { hammer: 0, bomb: 0 } }, { work: 2_000_000 })
  return !solution.ok && hasTools(view) ? refusal('too-hard') : solution
}

function refusal(code: keyof typeof MESSAGES): Solution {
  return { ok: false, code, message: MESSAGES[code] }
}

function hasTools({ tools }: View): boolean {
  return !!tools && tools.hammer + tools.bomb > 0
}

type GoalOfBalls = { readonly score: number } | { readonly clear: 'board' | Color }

function isAboutBalls(goal: Goal): goal is GoalOfBalls {
  return 'score' in goal || (goal.clear !== 'marks' && goal.clear !== 'stones')
}

function solvePlain(
  state: State,
  goal: GoalOfBalls,
  score: number,
  limit: number,
  work: number,
): Move[] | keyof typeof MESSAGES {
  const board = new Board(state)
  const bound = boundOf(board, goal, score)
  if (bound.isMet()) return []
  const answer = deepen(board, bound, limit, work)
  return typeof answer === 'string' ? answer : answer.map(unpack)
}

function boundOf(board: Board, goal: GoalOfBalls, score: number): Bound {
  if ('score' in goal) {
    const needed = goal.score - score
    return withWholeColors(board, needed, scoreBound(board, needed))
  }
  return goal.clear === 'board'
    ? clearBoardBound(board)
    : clearColorBound(board, numberOf(goal.clear))
}
