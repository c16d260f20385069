import { isBall, STONE, WILD, type Content } from '../kernel/cells.js'
import { colors, groupSize, type Color, type Rules } from '../rules/rules.js'
import { openDraft, type Draft, type PieceFields } from './draft.js'
import type { Layout } from '../board/board.js'
import type { Outcome } from './position.js'

/** An ending that a tool can put off. */
export type Impasse = Extract<Outcome, 'full' | 'stuck'>

/** The ending that only a tool is putting off, if there is one. `expire` would end the game with it. */
export function impasseOf(
  position: Layout & PieceFields & { readonly over?: boolean | undefined },
): Impasse | undefined {
  return position.tools && !position.over ? deadEndOf(openDraft(position)) : undefined
}

/** Whether the rules have a goal, and it is met. */
export function meetsGoal({ rules: { goal }, board, marks, score }: Draft): boolean {
  if (!goal) return false
  if ('score' in goal) return score >= goal.score
  if (goal.clear === 'board') return !board.some(isBall)
  if (goal.clear === 'marks') return !marks?.length
  return !board.includes(goal.clear === 'stones' ? STONE : goal.clear)
}

/** Whether any ball has an empty cell beside it. */
export function canMove({ rules, grid: { size, beside }, board }: Draft): boolean {
  // With nothing in the way, a ball and an empty cell are enough.
  if (!rules.map) return board.includes(null) && board.some((content) => content !== null)
  for (let cell = 0; cell < size; cell++) {
    if (board[cell] === null || !isBall(board[cell])) continue
    for (let side = cell * 8; side < cell * 8 + 4; side++)
      if (beside[side] !== size && board[beside[side]!] === null) return true
  }
  return false
}

/** Why moving balls leads no further, if it does not. */
export function deadEndOf(draft: Draft): Impasse | undefined {
  if (!canMove(draft)) return draft.board.includes(null) ? 'stuck' : 'full'
  return !draft.rules.spawn && hasTooFew(draft) ? 'stuck' : undefined
}

/** How the game ends now, if it does. If several endings fall on one turn, the first of these holds. */
export function outcomeOf(draft: Draft, deadEnd: Impasse | undefined): Outcome | undefined {
  if (meetsGoal(draft)) return 'goal'
  if (draft.turn === draft.rules.turnLimit) return deadEnd ?? 'turns'
  return deadEnd && canUseTool(draft) ? undefined : deadEnd
}

function canUseTool({ tools, board }: Draft): boolean {
  const isTarget = (content: Content): boolean => isBall(content) || content === STONE
  return !!tools && tools.hammer + tools.bomb > 0 && board.some(isTarget)
}

/** Whether no colour has the balls for a group, or one that the goal must clear has some but too few. */
function hasTooFew({ rules, board }: Draft): boolean {
  const countOf = (content: Content): number => board.filter((at) => at === content).length
  const needed = groupSize(rules) - countOf(WILD)
  const present = colors.filter((color) => board.includes(color))
  const tooFew = present.filter((color) => countOf(color) < needed)
  return tooFew.length === present.length || tooFew.some((color) => mustClear(rules, color))
}

function mustClear({ goal }: Rules, color: Color): boolean {
  return !!goal && 'clear' in goal && (goal.clear === 'board' || goal.clear === color)
}
