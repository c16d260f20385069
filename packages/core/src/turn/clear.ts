import type { Group } from '../kernel/groups.js'
import { pointsFor, type Color } from '../rules/rules.js'
import type { Draft } from './draft.js'
import type { TurnEvent } from './position.js'

/** Scores and reports groups that have cleared, and says whether there was one. `scored` is false for an opening. */
export function reportGroups(
  draft: Pick<Draft, 'rules' | 'score'>,
  events: TurnEvent[],
  groups: readonly Group<Color | null>[],
  scored = true,
): boolean {
  for (const { color, cells } of groups) {
    const points = scored ? pointsFor(draft.rules, cells.length) : 0
    events.push({ type: 'clear', color, cells, points })
    draft.score += points
  }
  return groups.length > 0
}
