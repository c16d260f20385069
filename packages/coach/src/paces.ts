// A record holds no times, so a move of a timed game is judged at each time that the clock may have shown.
import type { Game, Move, Position } from '@lines/core'
import type { View } from './board/state.js'
import { bestMove } from './coach.js'
import { HORIZONS, SECONDS_A_MOVE } from './planner/aim.js'
import { situationOf } from './planner/situation.js'
import { isMistake, isSameMove, valueMove, type Valuation } from './valuation.js'

// Nobody keeps up a faster pace, so the moves that followed show that some time was left.
const LEAST_SECONDS_A_MOVE = 0.5

/** A position of a game as its player saw it. If the time ran out, the clock allows just the moves that followed. */
export function viewIn(game: Game, position: Position): Position & View {
  const secondsLeft = game.expired ? (game.moves.length - position.turn) * SECONDS_A_MOVE : null
  return { ...position, secondsLeft }
}

/** Values a move of a game. It is a mistake only if it is one at every pace, and no hint could have given it. */
export function valueAtAnyPace(game: Game, position: Position, played: Move): Valuation {
  const likeliest = viewIn(game, position)
  let valuation = valueMove(likeliest, played)
  const { seconds } = position.rules
  if (!seconds) return valuation

  const leastSeconds = (game.moves.length - position.turn - 1) * LEAST_SECONDS_A_MOVE
  const times = HORIZONS.map((moves) => moves * SECONDS_A_MOVE)
  const clocks = [...times.filter((time, i) => !i || time <= seconds), null]
  const aimOf = (view: View): string => JSON.stringify(situationOf(view).aim)
  const tried = new Set([aimOf(likeliest)])
  for (const [i, secondsLeft] of clocks.entries()) {
    const view = { ...position, secondsLeft }
    if (!isMistake(valuation) || tried.has(aimOf(view))) continue
    tried.add(aimOf(view))
    const hint = bestMove(view)!
    const isPossible = (clocks[i + 1] ?? Infinity) > leastSeconds
    if (!isPossible && !isSameMove(hint, played)) continue
    const other = valueMove(view, played, hint)
    if (other.loss < valuation.loss)
      valuation = isMistake(other) ? { ...other, best: valuation.best } : other
  }
  return valuation
}
