import { stateOf, withBoard, type State, type View } from '../board/state.js'
import { aimOf, type Aim } from './aim.js'

/** A view made ready for search. */
export interface Situation {
  readonly state: State
  readonly aim: Aim
}

/** The situation of a view. */
export function situationOf(view: View): Situation {
  const state = stateOf(view)
  return {
    // A level's last move is followed by a wipe, and not by a spawn.
    state: view.movesLeft === 1 ? withBoard(state, state, [], []) : state,
    aim: aimOf(view, state),
  }
}
