import type { Cell } from '../board/board.js'
import type { Content } from '../kernel/cells.js'
import { marksAfter, type Group } from '../kernel/groups.js'
import { pointsFor, type Color } from '../rules/rules.js'
import { stonesStanding, type Draft } from './draft.js'
import type { TurnEvent } from './position.js'

/**
 * Scores and reports groups that have just cleared, with the stones and marks that went with them,
 * and says whether there was one. `scored` is false for an opening.
 */
export function reportGroups(
  draft: Draft,
  events: TurnEvent[],
  groups: readonly Group<Content>[],
  scored = true,
): boolean {
  if (!groups.length) return false
  for (const { color, cells, wilds } of groups) {
    const points = scored ? pointsFor(draft.rules, cells.length) : 0
    const event = { type: 'clear', color: color as Color, cells, points } as const
    events.push(wilds.length ? { ...event, wilds } : event)
    draft.score += points
  }

  const { stones, marks } = draft
  const report = (type: 'break' | 'unmark', before: readonly Cell[], left: Cell[]): Cell[] => {
    const cells = before.filter((cell) => !left.includes(cell))
    if (cells.length) events.push({ type, cells })
    return left
  }
  if (stones) draft.stones = report('break', stones, stonesStanding(draft))
  if (marks) draft.marks = report('unmark', marks, marksAfter(marks, groups))
  return true
}
