import { randomSeed, seedChance } from './chance.js'
import { ballsOn, openDraft } from './draft.js'
import { finishTurn } from './finish.js'
import { dealOpening } from './opening.js'
import { resolveOptions, type GameOptions } from './options.js'
import type { Position, Turn, TurnEvent } from './position.js'
import { layoutOf } from './setUp.js'
import { dealPreview } from './spawn.js'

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
  const events: TurnEvent[] = []
  const draft = openDraft(layoutOf(rules, board))
  const { colorStream, cellStream } = seedChance(rules, seed)
  draft.seed = seed
  draft.colorStream = colorStream
  draft.cellStream = cellStream
  draft.movesLeft = rules.movesPerLevel || null
  if (board) {
    events.push({ type: 'spawn', balls: ballsOn(draft) })
    dealPreview(draft)
  } else dealOpening(draft, events)
  return { position: finishTurn(draft, events), events }
}
