import { freeCells, type PublicPosition } from '@lines/core'
import type { Tension } from '../looks.js'

/** The tension of a position, or none while it has room, if no balls spawn, or once it is over. */
export function tensionOf(position: PublicPosition): Tension | undefined {
  const { spawn } = position.rules
  if (!spawn || position.over) return undefined
  const free = freeCells(position).length
  const balls = position.board.filter(Boolean).length
  // The next spawn would fill the board. An opening takes at most half of it, and is let off.
  if (free <= spawn && free < balls) return 3
  // A step is two spawns, but no more than a tenth of the floor, or a small board would never be calm.
  const step = Math.min(2 * spawn, (free + balls) / 10)
  return ([3, 2, 1] as const).find((_, steps) => free <= (steps + 1) * step)
}
