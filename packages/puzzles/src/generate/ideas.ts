import { always, clearingOrders, surprise } from './measures.js'
import { Paths } from './paths.js'
import { axesOf } from './places.js'
import type { Solved } from './search.js'
import { ballsOf, cellsOf, type Sketch } from './sketch.js'

/** Whether a puzzle has an idea. It must hold for every shortest solution, not just the stored one. */
export type Idea = (solved: Solved, sketch: Sketch) => boolean

/** The chapters in the order of play, each with what it teaches. */
export const ideas = {
  'first-lines': ({ moves }) => moves === 1,
  'two-steps': ({ moves }) => moves === 2,
  'making-way': ({ start }) => always(start, (step) => step.aside),
  order: ({ start }) => {
    const orders = clearingOrders(start)
    return orders.length === 1 && orders[0]!.length > 1
  },
  'one-colour': (_, { goal, board }) =>
    'clear' in goal && goal.clear !== 'board' && ballsOf(board).length >= board.length / 2,
  'last-ball': ({ start }, { goal, board, grid }) =>
    'clear' in goal &&
    always(start, (_, stage) => stage.tempting) &&
    always(start, ({ color, group }) => !!group && cellsOf(board, color).length > grid.groupSize),
  'long-lines': ({ start }, { goal, grid }) =>
    'score' in goal &&
    grid.groupSize === 5 &&
    always(
      start,
      ({ group }) => !!group && group.cells.length >= 6 && axesOf(grid, group.cells).length === 1,
    ),
  crosses: ({ start }, { grid }) =>
    always(start, ({ group }) => !!group && axesOf(grid, group.cells).length > 1),
  diagonals: ({ start }, { grid }) =>
    always(start, ({ group }) => !!group && axesOf(grid, group.cells).some((axis) => axis >= 2)),
  mastery: ({ moves, start }) => moves >= 5 && surprise(start) >= 10,
} satisfies Record<string, Idea>

/** A chapter's name. */
export type Chapter = keyof typeof ideas

/** One move wins, and another loose ball of its colour has no path to the same gap. */
export const onlyOnePath: Idea = ({ start }, sketch) => {
  const [step, ...others] = start.steps
  if (!step?.group || others.length) return false
  const paths = new Paths(sketch)
  return cellsOf(sketch.board, step.color).some(
    (cell) => !step.group!.cells.includes(cell) && !paths.joins(cell, step.to),
  )
}
