import { closeDraft, type Draft } from './draft.js'
import { deadEndOf, meetsGoal, outcomeOf } from './outcome.js'
import type { Position, TurnEvent } from './position.js'
import { spawnNext } from './spawn.js'

// On some maps, shut-in balls would clear as fast as they land, for ever.
const MOST_CLEARING_REPEATS = 20

/**
 * Repeats the spawn while a cell is free and no ball can move, as on an empty board. Then it ends
 * the game if any of its endings has come, and gives the position.
 */
export function finishTurn(draft: Draft, events: TurnEvent[]): Position {
  let deadEnd = deadEndOf(draft)
  let clears = 0
  while (deadEnd === 'stuck' && draft.rules.spawn && !meetsGoal(draft)) {
    if (spawnNext(draft, events)) clears++
    deadEnd = deadEndOf(draft)
    if (clears === MOST_CLEARING_REPEATS) break
  }
  const outcome = outcomeOf(draft, deadEnd)
  const position = closeDraft(draft)
  if (!outcome) return position
  events.push({ type: 'over' })
  return Object.assign(position, { over: true, outcome })
}
