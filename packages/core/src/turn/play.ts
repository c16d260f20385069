import { ballsOn, isEmpty, type Move } from '../board/board.js'
import { draftNextTurn, type Draft } from './draft.js'
import { applyMove, eventOf, type RefusalCode } from './move.js'
import { endIfOver, meetsGoal } from './outcome.js'
import type { Position, Turn, TurnEvent } from './position.js'
import type { Result } from '../result.js'
import { dealOpening, spawnNext } from './spawn.js'

/**
 * Plays one turn, and returns the new position with what happened. The old one is untouched. Any
 * value may be passed as the move, and one that is none is refused as `off-board`.
 * @throws RangeError if the position is a public one, which lacks the chance that a turn needs.
 */
export function play(position: Position, move: Move): Result<Turn, RefusalCode> {
  if (!position.seed || !Number.isInteger(position.colorStream + position.cellStream))
    throw new RangeError(
      'A public position cannot be played, for it lacks the seed and its chance.',
    )
  const first = eventOf(position, move)
  if ('code' in first) return first

  const draft = draftNextTurn(position)
  const events = [first]
  const cleared = applyMove(draft, events, move)
  if (!meetsGoal(draft)) {
    if (draft.movesLeft === 0) startNextLevel(draft, events)
    else if (draft.rules.spawn) spawnAndRefill(draft, events, cleared)
  }
  endIfOver(draft, events)
  return { ok: true, position: draft, events }
}

/** Spawns after a move that cleared nothing, and then for as long as the board is empty. */
function spawnAndRefill(draft: Draft, events: TurnEvent[], moveCleared: boolean): void {
  let cleared = moveCleared || spawnNext(draft, events)
  while (cleared && isEmpty(draft) && !meetsGoal(draft)) cleared = spawnNext(draft, events)
}

function startNextLevel(draft: Draft, events: TurnEvent[]): void {
  events.push({ type: 'level', level: ++draft.level, wiped: ballsOn(draft) })
  draft.movesLeft = draft.level * draft.rules.movesPerLevel
  dealOpening(draft, events)
}
