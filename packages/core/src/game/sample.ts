import { presets } from '../rules/rules.js'
import { seedChance } from '../turn/chance.js'
import { resolveSeed } from '../turn/options.js'
import type { Position } from '../turn/position.js'
import { publicPosition, type PublicPosition } from './public.js'

/**
 * One future that fits what a player can see: the same position with chance of its own, which `play`
 * takes. Any seed serves, under `secret` too, and the game's real one is never read.
 * @throws RangeError if the seed is invalid.
 */
export function sample(view: PublicPosition, seed: string | number): Position {
  const text = resolveSeed(presets.standard, seed)
  const own = view.rules.secret ? secretSeedFrom(text) : text
  return { ...publicPosition(view), seed: own, ...seedChance(view.rules, own) }
}

function secretSeedFrom(text: string): string {
  const words = Object.values(seedChance(presets.standard, text)) as number[]
  return words
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('')
    .repeat(4)
}
