import type { PublicGame } from '@lines/core'

/** Why a value is no game that a board can show, or nothing if it is one. The usual one is a server's error. */
export function flawIn(game: unknown): string | undefined {
  const lack = lackOf(game ?? {})
  return lack && `It has no ${lack}. Give what core's publicView returns.`
}

function lackOf({ position, events }: Partial<PublicGame>): string | undefined {
  if (!position) return 'position'
  const { rules, board, next } = position
  if (!Array.isArray(board) || board.length !== rules?.width * rules?.height)
    return 'board of the size of its rules'
  if (!Array.isArray(next)) return 'preview'
  return Array.isArray(events) ? undefined : 'events'
}
