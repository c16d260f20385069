// The solver for puzzles with pieces or tools. The other bounds rest on there being none, so this
// one tries every move, and drops only the boards that lack too many balls. It proves less, slowly.
import { tools, type Move, type Tool } from '@lines/core'
import { isBall, STONE, toolArea } from '@lines/core/kernel'
import { fromOf, toOf, unpack } from '../board/packed.js'
import { withBoard, type Board, type State, type View } from '../board/state.js'
import { emptyAfterMove, playMove, type AfterMove } from '../board/turn.js'
import { aimOf, meetsGoal } from '../planner/aim.js'
import { allMoves } from '../search/shortlist.js'
import { leastMovesFor } from './leastMoves.js'
import { NEVER } from './places.js'
import { MOST_MOVES } from './search.js'

type Tools = Readonly<Record<Tool, number>>

/** A shortest solution of at most `limit` moves, tools included, or why none was found within `work`. */
export function solveWithPieces(
  view: View,
  start: State,
  limit: number,
  work: number,
): Move[] | 'unsolvable' | 'too-hard' {
  const { grid } = start
  const aim = aimOf(view, start)
  const leastMoves = leastMovesFor(start, aim)
  const uses = toolUses(view)
  // The most moves that are known to be too few, for each board that was searched.
  const refuted = new Map<string, number>()
  const afters: AfterMove[] = []
  const solution: Move[] = []

  function reaches(board: AfterMove, earned: number, left: Tools, turns: number): boolean {
    work -= grid.size >> 5 || 1
    if (meetsGoal(aim, board, earned)) return true
    if (!turns) return false
    work -= grid.size >> 2
    if (leastMoves(board, left) > turns) return false
    const points = earned + board.points
    const key = [board.cells, board.marks, points, left.hammer, left.bomb].join('/')
    if ((refuted.get(key) ?? 0) >= turns) return false
    refuted.set(key, turns)
    work -= grid.size

    const state = withBoard(start, board)
    const after = (afters[turns] ??= emptyAfterMove(grid))
    const solvedBy = (move: Move): boolean => solution.unshift(move) > 0
    for (const move of allMoves(state)) {
      if (work < 0) return false
      playMove(state, fromOf(move), toOf(move), after)
      if (reaches(after, points, left, turns - 1)) return solvedBy(unpack(move))
    }
    for (const { tool, cell, area } of uses) {
      if (!left[tool] || work < 0 || !strike(board, area, after)) continue
      if (reaches(after, points, { ...left, [tool]: left[tool] - 1 }, turns - 1))
        return solvedBy({ from: cell, to: cell, tool })
    }
    return false
  }

  const first = { ...emptyAfterMove(grid), cells: start.cells, marks: start.marks }
  const left = view.tools ?? { hammer: 0, bomb: 0 }
  if (meetsGoal(aim, first)) return []
  if (leastMoves(first, left) >= NEVER) return 'unsolvable'
  for (let depth = 1; depth <= limit; depth++) {
    if (reaches(first, 0, left, depth)) return solution
    if (work < 0 || depth === MOST_MOVES) return 'too-hard'
  }
  return 'unsolvable'
}

/** Each tool that is left on each cell, with the cells that it reaches. */
function toolUses({ rules, board, tools: left }: View) {
  return tools
    .filter((tool) => left?.[tool])
    .flatMap((tool) => board.map((_, cell) => ({ tool, cell, area: toolArea(rules, tool, cell) })))
}

/** Writes the board after a tool to `after`, and says whether the tool removed anything. */
function strike({ cells, marks }: Board, area: readonly number[], after: AfterMove): boolean {
  const targets = area.filter((cell) => isBall(cells[cell]) || cells[cell] === STONE)
  after.cells.set(cells)
  for (const cell of targets) after.cells[cell] = 0
  after.marks = marks
  after.points = 0
  return targets.length > 0
}
