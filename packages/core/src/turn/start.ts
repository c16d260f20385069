import { ballsOn } from '../board/board.js'
import { readBoard } from '../board/notation.js'
import { randomSeed, seedChance } from './chance.js'
import type { Draft } from './draft.js'
import { resolveOptions, type GameOptions } from './options.js'
import { endIfOver } from './outcome.js'
import type { Position, Turn, TurnEvent } from './position.js'
import { dealOpening, dealPreview } from './spawn.js'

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
  const draft: Draft = {
    rules,
    seed,
    board: board ? readBoard(board) : Array<null>(rules.width * rules.height).fill(null),
    next: [],
    score: 0,
    turn: 0,
    level: 1,
    movesLeft: rules.movesPerLevel || null,
    over: false,
    colorStream,
    cellStream,
  }
  if (board) {
    events.push({ type: 'spawn', balls: ballsOn(draft) })
    dealPreview(draft)
  } else dealOpening(draft, events)
  endIfOver(draft, events)
  return { position: draft, events }
}
