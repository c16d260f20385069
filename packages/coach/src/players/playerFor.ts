import type { Situation } from '../planner/situation.js'
import { trainedFor } from '../search/trained.js'
import { byDanger } from './byDanger.js'
import { byPlans } from './byPlans.js'
import type { Player } from './player.js'

/** The best player for a situation: trained weights where they fit, and the planner elsewhere. */
export function playerFor(situation: Situation): Player {
  const searcher = situation.aim.wants === 'room' && trainedFor(situation.state)
  return searcher ? byDanger(situation.state, searcher) : byPlans(situation)
}
