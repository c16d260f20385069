import { fromOf, toOf, type Packed } from '../board/packed.js'
import { emptyAfterMove, playMove } from '../board/turn.js'
import { ROOM_SCALE, roomAfter } from '../judge.js'
import { Planner } from '../planner/planner.js'
import type { Situation } from '../planner/situation.js'
import type { Comparison, Player } from './player.js'
import { BLUNDER, blunderInPoints, dangerIndex } from './scale.js'

/** The player for any rules and any aim, with no training. */
export function byPlans({ state, aim }: Situation): Player {
  const planner = new Planner(state, aim)

  function beside(best: Packed): Comparison {
    const room = roomAfter(playMove(state, fromOf(best), toOf(best), emptyAfterMove(state.grid)))
    const canFill =
      state.spawn > 0 && aim.turnsLeft > 1 && (aim.turnsLeft - 1) * state.spawn >= room
    function lossOf(move: Packed): number {
      const most = planner.weigh(best)
      // Points have a fixed price. Of room, a blunder gives up a group, or a quarter of what was to be had.
      const stake =
        aim.wants === 'points' ? blunderInPoints(state) : Math.max(planner.appraiser.unit, most / 4)
      return BLUNDER * ((most - planner.weigh(move)) / stake)
    }
    return { danger: canFill ? dangerIndex(Math.exp(-room / ROOM_SCALE)) : 0, lossOf }
  }

  return {
    choices: () => planner.choices(),
    measures: [(move) => planner.glance(move), (move) => planner.weigh(move)],
    beside,
  }
}
