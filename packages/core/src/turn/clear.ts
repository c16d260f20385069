import { STONE, type Content } from '../kernel/cells.js'
import type { Group } from '../kernel/groups.js'
import { pointsFor, type Color } from '../rules/rules.js'
import type { Table } from './draft.js'
import type { TurnEvent } from './position.js'

/**
 * Scores and reports groups that have just cleared, with the stones and marks that went with them,
 * and says whether there was one. `scored` is false for an opening.
 */
export function reportGroups(
  table: Table,
  events: TurnEvent[],
  groups: readonly Group<Content>[],
  scored = true,
): boolean {
  if (!groups.length) return false
  for (const { color, cells, wilds } of groups) {
    const points = scored ? pointsFor(table.rules, cells.length) : 0
    const event = { type: 'clear', color: color as Color, cells, points } as const
    events.push(wilds.length ? { ...event, wilds } : event)
    table.score += points
  }

  const broken = table.stones?.filter((cell) => table.board[cell] !== STONE)
  if (broken?.length) {
    events.push({ type: 'break', cells: broken })
    table.stones = table.stones!.filter((cell) => !broken.includes(cell))
  }
  const taken = table.marks?.filter((cell) => groups.some(({ cells }) => cells.includes(cell)))
  if (taken?.length) {
    events.push({ type: 'unmark', cells: taken })
    table.marks = table.marks!.filter((cell) => !taken.includes(cell))
  }
  return true
}
