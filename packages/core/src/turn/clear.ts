import type { Cell } from '../board/board.js'
import { findGroups } from '../board/groups.js'
import { groupSize } from '../rules/rules.js'
import type { Draft } from './draft.js'
import type { TurnEvent } from './position.js'

/** Clears every group through `arrivals`, and says whether there was one. `scored` is false for an opening. */
export function clearGroups(
  draft: Draft,
  events: TurnEvent[],
  arrivals: readonly Cell[],
  scored: boolean,
): boolean {
  const groups = findGroups(draft, arrivals)
  for (const cells of groups) {
    const { line, perExtra, perExtraSquared } = draft.rules.points
    const extra = cells.length - groupSize(draft.rules)
    const points = scored ? line + perExtra * extra + perExtraSquared * extra * extra : 0
    events.push({ type: 'clear', color: draft.board[cells[0]!]!, cells, points })
    draft.score += points
    for (const cell of cells) draft.board[cell] = null
  }
  return groups.length > 0
}
