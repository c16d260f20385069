import type { Move } from '../board/board.js'
import type { Result } from '../result.js'
import { ballsOn, openDraft, type Draft } from './draft.js'
import { finishTurn } from './finish.js'
import { applyMove } from './move.js'
import { dealOpening } from './opening.js'
import { meetsGoal } from './outcome.js'
import type { Position, Turn, TurnEvent } from './position.js'
import { eventOf, type RefusalCode } from './refusal.js'
import { spawnNext } from './spawn.js'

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

  const draft = openDraft(position)
  const events = [first]
  draft.turn++
  if (draft.movesLeft !== null) draft.movesLeft--
  const isSpawnDue = applyMove(draft, events)
  if (!meetsGoal(draft)) {
    if (draft.movesLeft === 0) startNextLevel(draft, events)
    else if (isSpawnDue && draft.rules.spawn) spawnNext(draft, events)
  }
  return { ok: true, position: finishTurn(draft, events), events }
}

function startNextLevel(draft: Draft, events: TurnEvent[]): void {
  events.push({ type: 'level', level: ++draft.level, wiped: ballsOn(draft) })
  draft.movesLeft = draft.level * draft.rules.movesPerLevel
  dealOpening(draft, events)
}
