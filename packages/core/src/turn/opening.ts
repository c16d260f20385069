import type { Ball } from '../board/board.js'
import { isBall } from '../kernel/cells.js'
import { clearGroups } from '../kernel/groups.js'
import { findGroup } from '../kernel/shapes.js'
import { groupSize } from '../rules/rules.js'
import { reportGroups } from './clear.js'
import type { Draft } from './draft.js'
import { deadEndOf, meetsGoal } from './outcome.js'
import type { TurnEvent } from './position.js'
import { dealBalls, dealPreview, land } from './spawn.js'

// Under some rules nearly every deal holds a group, so a map does not wait for ever for one with none.
const MOST_DEALS = 100

/** Replaces the balls with an opening, and deals its preview. One that would end the game is dealt again. */
export function dealOpening(draft: Draft, events: TurnEvent[]): void {
  const eventsBefore = events.length
  for (let deals = 1; ; deals++) {
    events.length = eventsBefore
    const { board } = draft
    for (let cell = 0; cell < board.length; cell++) if (isBall(board[cell])) board[cell] = null
    if (!draft.rules.map) dealAndClear(draft, events)
    else if (!dealWithoutGroups(draft, events) && deals <= MOST_DEALS) continue
    if (!meetsGoal(draft) && !deadEndOf(draft)) return dealPreview(draft)
  }
}

/** With no map, an opening's groups clear for no points. */
function dealAndClear(draft: Draft, events: TurnEvent[]): void {
  do {
    const balls = deal(draft)
    events.push({ type: 'spawn', balls })
    reportGroups(draft, events, clearGroups(draft.grid, draft.board, balls), false)
  } while (!draft.board.some(isBall))
}

/** On a map they would break stones, so each ball in turn that is in a group is left out. Says if all stayed. */
function dealWithoutGroups(draft: Draft, events: TurnEvent[]): boolean {
  const { grid, board } = draft
  const dealt = deal(draft)
  for (const { cell } of dealt) if (findGroup(grid, board, cell)) board[cell] = null
  const balls = dealt.filter(({ cell }) => board[cell])
  events.push({ type: 'spawn', balls })
  return balls.length === dealt.length
}

function deal(draft: Draft): Ball[] {
  const { rules } = draft
  // With no spawn to follow, colours come in whole groups, or nearly every deal could be stuck.
  const alike = rules.spawn ? 1 : groupSize(rules)
  return land(draft, dealBalls(draft, rules.opening, 0, alike))
}
