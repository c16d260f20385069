import { provisional } from './daily.js'

/** The lines of each chapter. */
export const chapterLines: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  'first-lines two-steps making-way order one-colour last-ball long-lines crosses diagonals mastery'
    .split(' ')
    .map((name) => [name, Array.from({ length: 12 }, (_, i) => provisional[i % 3]!)]),
)
