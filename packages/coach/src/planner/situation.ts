import { stateOf, withCells, type State, type View } from '../board/state.js'
import { aimOf, type Aim } from './aim.js'

/** A view made ready for search. */
export interface Situation {
  readonly state: State
  readonly aim: Aim
  /** Whether it is for the `Planner`. If not, it is the plain game of surviving among lines. */
  readonly isPlanned: boolean
}

/** The situation of a view. */
export function situationOf(view: View): Situation {
  const state = stateOf(view)
  const aim = aimOf(view, state)
  const isLines = state.grid.shape === 'lines' && state.spawn > 0
  return {
    // A level's last move is followed by a wipe, and not by a spawn.
    state: view.movesLeft === 1 ? withCells(state, state.cells, [], []) : state,
    aim,
    isPlanned: !isLines || aim.wants !== 'room',
  }
}
