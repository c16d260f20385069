import type { Rules } from '@lines/core'

/** Whether a board is so much wider than tall that it has no room for the end panel. */
export function isFlat({ width, height }: Rules): boolean {
  return width > 1.3 * height
}
