import { randomSeed, seedChance } from './chance.js'
import { ballsOn, closeDraft, openDraft } from './draft.js'
import { dealOpening } from './opening.js'
import { resolveOptions, type GameOptions } from './options.js'
import { endIfOver } from './outcome.js'
import type { Position, Turn, TurnEvent } from './position.js'
import { layoutOf } from './setUp.js'
import { dealPreview, spawnUntilMovable } from './spawn.js'

/**
 * The first position of a game. With no seed, it draws a random one.
 * @throws RangeError if the options are invalid. Use `checkOptions` for those that a person typed.
 */
export function createPosition(options?: GameOptions): Position {
  return firstTurn(options).position
}

/** The first position, with the events that bring it about from an empty board. */
export function firstTurn(options: GameOptions = {}): Turn {
  const { rules, seed = randomSeed(rules), board } = resolveOptions(options)
  const { colorStream, cellStream } = seedChance(rules, seed)
  const events: TurnEvent[] = []
  const draft = openDraft({
    seed,
    next: [],
    score: 0,
    turn: 0,
    level: 1,
    movesLeft: rules.movesPerLevel || null,
    over: false,
    colorStream,
    cellStream,
    ...layoutOf(rules, board),
  })
  if (board) {
    events.push({ type: 'spawn', balls: ballsOn(draft) })
    dealPreview(draft)
    spawnUntilMovable(draft, events)
  } else dealOpening(draft, events)
  endIfOver(draft, events)
  return { position: closeDraft(draft), events }
}
