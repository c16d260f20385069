import type { Move } from '../board/board.js'
import { CHECKPOINT_TURNS, pick, type Game } from './game.js'
import { impasseOf } from '../turn/outcome.js'
import { play } from '../turn/play.js'
import type { Position, Turn } from '../turn/position.js'

/** Takes back a move, and counts it in `undos`. Chance goes back too. An expired game stays as it is. */
export function undo(game: Game): Game {
  const { turn } = game.position
  if (!turn || game.expired) return pick(game, null)
  return { ...seek(game, turn - 1), undos: game.undos + 1 }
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
  return {
    ...deselected,
    position: expiresAt(game, position) ? ended(position) : position,
    events: [],
  }
}

/**
 * Ends a game for good at its current turn, with the outcome `time`, or the one that only a tool was
 * putting off. An ended game stays as it is.
 */
export function expire(game: Game): Game {
  const { position, moves, checkpoints } = game
  if (position.over || game.expired) return game
  return {
    ...pick(game, null),
    moves: moves.slice(0, position.turn),
    position: ended(position),
    events: [{ type: 'over' }],
    expired: true,
    checkpoints: checkpoints.filter(({ turn }) => turn <= position.turn),
  }
}

/** Each move up to the current turn, with the position that it led to and its events, as `redo` gives them. */
export function* turns(game: Game): Iterable<Turn & { readonly move: Move }> {
  let position = game.checkpoints[0]!
  for (const move of game.moves.slice(0, game.position.turn)) {
    const turn = advance(game, position)
    position = turn.position
    yield { move, position, events: turn.events }
  }
}

/** Plays the history's next move. Only a game that was edited by hand can hold one that is refused. */
function advance(game: Game, position: Position): Turn {
  const result = play(position, game.moves[position.turn]!)
  if (!result.ok)
    throw new RangeError(`Move ${position.turn + 1} cannot be played. ${result.message}`)
  if (!expiresAt(game, result.position)) return result
  return { position: ended(result.position), events: [...result.events, { type: 'over' }] }
}

function expiresAt({ expired, moves }: Game, { turn }: Position): boolean {
  return !!expired && turn === moves.length
}

function ended(position: Position): Position {
  return { ...position, over: true, outcome: impasseOf(position) ?? 'time' }
}
