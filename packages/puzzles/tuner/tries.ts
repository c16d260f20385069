import {
  createPosition,
  play,
  type GameOptions,
  type Move,
  type Position,
  type TurnEvent,
} from '@lines/core'
import { publicPosition } from '@lines/core/kernel'
import { createRandom } from '../src/generate/random.js'
import { casualMove } from './bot.js'

/** One game that the casual bot has played. */
export interface Try {
  readonly moves: readonly Move[]
  readonly events: readonly TurnEvent[]
  readonly end: Position
}

/** Plays a game `count` times. The bot's noise comes from `botSeed`, and differs in each. */
export function playTries(options: GameOptions, count: number, botSeed: string): Try[] {
  const start = createPosition(options)
  return Array.from({ length: count }, (_, i) => {
    const random = createRandom(`${botSeed} ${i}`)
    const moves: Move[] = []
    const events: TurnEvent[] = []
    let end = start
    while (!end.over) {
      const move = casualMove(publicPosition(end), random)
      const turn = play(end, move)
      if (!turn.ok) throw new Error(`The bot's move was refused: ${turn.message}`)
      moves.push(move)
      events.push(...turn.events)
      end = turn.position
    }
    return { moves, events, end }
  })
}

/** The turns that a try took to win, or infinity if it lost. */
export function turnsToWin({ end }: Try): number {
  return end.outcome === 'goal' ? end.turn : Infinity
}

/** The percentage of tries that won, within some turns if they are given. */
export function winRate(tries: readonly Try[], turns = Number.MAX_VALUE): number {
  return (100 * tries.filter((one) => turnsToWin(one) <= turns).length) / tries.length
}
