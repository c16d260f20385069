import { redo, seek, type Cell, type Game, type TurnEvent } from '@lines/core'
import type { ByCell } from '../playback/pieces.js'
import { moveIn, type ShownGame } from '../playback/shownGame.js'

/** What the last turn did in a cell: its move began or ended there, or a ball landed. */
export type Trace = 'from' | 'to' | 'new'

/** The traces of the turn that led to a position. An opening has none, whether of a game or a level. */
export function tracesOf(game: ShownGame): ByCell<Trace> {
  const events = lastTurnOf(game)
  if (events.some(({ type }) => type === 'level')) return {}
  const traces: Partial<Record<Cell, Trace>> = {}
  for (const event of events) {
    if (event.type === 'move') traces[event.path[0]!] = 'from'
    if (event.type === 'move' || event.type === 'tool') traces[moveIn(event)!.to] = 'to'
    if (event.type === 'spawn')
      for (const { cell } of event.balls) if (game.position.board[cell]) traces[cell] = 'new'
  }
  return traces
}

/** An undo, a seek and a saved game come with no events, so a game with a history plays its last turn again. */
function lastTurnOf(game: ShownGame): readonly TurnEvent[] {
  // Its one event is the ball's way back.
  if (game.notice?.says === 'notPlayed') return []
  if (moveIn(game.events[0])) return game.events
  const { turn } = game.position
  try {
    return turn && 'checkpoints' in game ? redo(seek(game as Game, turn - 1)).events : []
  } catch {
    // A history that was edited by hand cannot be played, but its position can still be shown.
    return []
  }
}
