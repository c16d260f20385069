import type { Color } from '@lines/core'
import type { BallNames, Clear } from '../coach/messages.js'

/**
 * Makes the coach's way to name some balls. A host's `countBalls` comes first. `say` gets a `name`
 * only if the colour was renamed: such a word cannot be declined, as the `usual` ones can.
 */
export function ballNamer(
  usual: Record<Color, string>,
  say: (count: number, color: Color, name?: string) => string,
): (balls: Pick<Clear, 'cells' | 'color'>, names?: BallNames) => string {
  return ({ cells: { length }, color }, names) => {
    const name = names?.[color]
    const renamed = name && name !== usual[color] ? name : undefined
    return names?.countBalls?.(length, color) ?? say(length, color, renamed)
  }
}
