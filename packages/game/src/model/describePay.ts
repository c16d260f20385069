import type { Rules } from '@lines/core'
import { groupSize, pointsFor } from '@lines/core/kernel'
import type { Words } from '../locales/en.js'

/** What the smallest group pays, and one of two more balls if the board has room for it. */
export function describePay(rules: Rules, words: Words): string {
  const size = groupSize(rules)
  const room = rules.shape ? rules.width * rules.height : Math.max(rules.width, rules.height)
  return [...new Set([size, Math.min(size + 2, room)])]
    .map((balls) => words.pays(balls, pointsFor(rules, balls)))
    .join(' · ')
}

/** Whether a longer group pays no more than its balls. */
export function isPointEach(rules: Rules): boolean {
  const size = groupSize(rules)
  return [0, 1, 2].every((extra) => pointsFor(rules, size + extra) === size + extra)
}
