import { CHECKPOINT_TURNS, pick, type Game } from './game.js'
import { play } from '../turn/play.js'
import type { Position, Turn } from '../turn/position.js'

/** Takes back a move, and counts it in `undos`. Chance goes back too. */
export function undo(game: Game): Game {
  const { turn } = game.position
  return turn ? { ...seek(game, turn - 1), undos: game.undos + 1 } : pick(game, null)
}

/** Plays the next undone move again, with its events. */
export function redo(game: Game): Game {
  const deselected = pick(game, null)
  if (game.position.turn === game.moves.length) return deselected
  const { position, events } = advance(game, game.position)
  return { ...deselected, position, events }
}

/** Goes to a turn, or to the nearest that exists. It is for viewing, and does not count as an undo. */
export function seek(game: Game, turn: number): Game {
  const deselected = pick(game, null)
  const target = Math.min(Math.max(Math.floor(turn), 0), game.moves.length)
  if (target === game.position.turn || Number.isNaN(target)) return deselected
  let position = game.checkpoints[Math.floor(target / CHECKPOINT_TURNS)]!
  while (position.turn < target) position = advance(game, position).position
  return { ...deselected, position, events: [] }
}

/** Plays the history's next move. Only a game that was edited by hand can hold one that is refused. */
function advance(game: Game, position: Position): Turn {
  const result = play(position, game.moves[position.turn]!)
  if (!result.ok)
    throw new RangeError(`Move ${position.turn + 1} cannot be played. ${result.message}`)
  return result
}
