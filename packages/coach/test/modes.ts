import { hint } from '@lines/coach'
import { createGame, expire, makeMove } from '@lines/core'
import { dice } from 'lines-testing/games'
import { rankedModes } from '../../game/src/model/modes.js'
import { greedyMove, randomMove } from './players.js'

/** The rules of each preset, and of Blitz, Sprint, Squares and Blocks. */
export const modes = Object.fromEntries(
  rankedModes.filter(({ daily }) => !daily).map(({ name, rules }) => [name, rules]),
)

/** Plays the first move that catches its eye, and one in four at random. */
export const hastyMove = (position, roll) => (roll(4) ? greedyMove : randomMove)(position, roll)

/** Plays every hint. */
export const hintedMove = (position) => hint(position).move

/** A game of at most `cap` moves, each of which takes `pace` seconds. */
export function playAtPace(player, { rules, seed }, pace, cap) {
  const roll = dice(seed.length + cap)
  let game = createGame({ rules, seed })
  while (!game.position.over && game.position.turn < cap) {
    const secondsLeft = rules.seconds && Math.ceil(rules.seconds - game.position.turn * pace)
    if (secondsLeft <= 0) return expire(game)
    game = makeMove(game, player({ ...game.position, secondsLeft }, roll))
  }
  return game
}
