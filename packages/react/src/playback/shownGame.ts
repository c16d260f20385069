import { PASS, type Cell, type Move, type PublicGame, type TurnEvent } from '@lines/core'

/** A game as a grid shows it. Only a controlled board adds anything to a `PublicGame`. */
export interface ShownGame extends PublicGame {
  /** A move that the host has yet to answer. Unless it uses a tool, it is on the board, and the only one of the `events`. */
  readonly sent?: Move | undefined
  /** The moves that the player has made since, which wait their turn. */
  readonly planned?: readonly Move[] | undefined
  /** A message to show and speak, and the cell that it is about. */
  readonly notice?: { readonly says: 'waiting' | 'notPlayed'; readonly cell: Cell } | undefined
  /** Called when this position has come to rest. */
  readonly onRest?: (() => void) | undefined
}

/** The move that an event tells of, or none. */
export function moveIn(event: TurnEvent | undefined): Move | undefined {
  if (event?.type === 'pass') return PASS
  if (event?.type === 'tool') return { from: event.cell, to: event.cell, tool: event.tool }
  return event?.type === 'move' ? { from: event.path[0]!, to: event.path.at(-1)! } : undefined
}

/** Whether a turn begins with a move. */
export function beginsWith([first]: readonly TurnEvent[], move: Move | undefined): boolean {
  const its = moveIn(first)
  return !!its && its.from === move?.from && its.to === move.to && its.tool === move.tool
}

/** Whether a game's turn begins by rolling a ball that the one before it shows. */
export function rollsOn(before: ShownGame, { position, events, sent }: ShownGame): boolean {
  const [first] = events
  const { rules, board, turn } = before.position
  if (first?.type !== 'move' || position.turn !== turn + (sent ? 0 : 1)) return false
  const { from, to } = moveIn(first)!
  return rules.width === position.rules.width && board[from] === first.color && board[to] === null
}
