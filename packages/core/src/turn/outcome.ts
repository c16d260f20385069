import { isEmpty } from '../board/board.js'
import { colors, groupSize, type Color, type Rules } from '../rules/rules.js'
import type { Draft } from './draft.js'
import type { Outcome, Position, TurnEvent } from './position.js'

/** Ends the game if any of its endings has come. */
export function endIfOver(draft: Draft, events: TurnEvent[]): void {
  const outcome = outcomeOf(draft)
  if (!outcome) return
  draft.over = true
  draft.outcome = outcome
  events.push({ type: 'over' })
}

/** Whether the rules have a goal, and it is met. */
export function meetsGoal(position: Position): boolean {
  const { goal } = position.rules
  if (!goal) return false
  if ('score' in goal) return position.score >= goal.score
  return goal.clear === 'board' ? isEmpty(position) : !position.board.includes(goal.clear)
}

/** Whether no ball will ever arrive, and those that are left are too few to go on with. */
export function isStuck({ rules, board }: Position): boolean {
  if (rules.spawn) return false
  const present = colors.filter((color) => board.includes(color))
  const tooFew = present.filter(
    (color) => board.filter((ball) => ball === color).length < groupSize(rules),
  )
  return tooFew.length === present.length || tooFew.some((color) => mustClear(rules, color))
}

/** If several endings fall on one turn, the first of these holds. */
function outcomeOf(position: Position): Outcome | undefined {
  if (meetsGoal(position)) return 'goal'
  if (!position.board.includes(null)) return 'full'
  if (isStuck(position)) return 'stuck'
  return position.turn === position.rules.turnLimit ? 'turns' : undefined
}

function mustClear({ goal }: Rules, color: Color): boolean {
  return !!goal && 'clear' in goal && (goal.clear === 'board' || goal.clear === color)
}
