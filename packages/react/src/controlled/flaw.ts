import type { PublicGame } from '@lines/core'

/** What keeps a value from being a game that a board can show, or nothing. A server's error is the usual one. */
export function flawIn(game: unknown): string | undefined {
  const { position, events } = (game ?? {}) as Partial<PublicGame>
  if (!position) return 'it has no position'
  const { rules, board, next } = position
  if (!Array.isArray(board) || board.length !== rules?.width * rules?.height)
    return 'its board does not have the size of its rules'
  if (!Array.isArray(next)) return 'its position has no preview'
  return Array.isArray(events) ? undefined : 'it has no events'
}
