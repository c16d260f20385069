import * as v from 'valibot'

const count = v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0)

/** What a mode's save cannot tell about its game. A field that is damaged costs no other. */
export const AttemptSchema = v.object({
  /** The seed of the game that this describes. */
  seed: v.fallback(v.string(), ''),
  /** Tells apart tries at one seed: 0 for a fresh seed, or else the time that the try began. */
  attempt: count,
  hinted: v.fallback(v.boolean(), false),
  /** Whether a day's game was begun after its day. */
  late: v.fallback(v.optional(v.literal(true)), undefined),
  /** For practice: the checksum of the game that it goes on from. */
  origin: v.fallback(v.optional(v.string()), undefined),
  /** The mode's best score when the game began. */
  bestBefore: count,
  /** The mode's best score now, where the save does not know it: it leaves imported games out. */
  best: count,
})

/** One try at a game. */
export type Attempt = v.InferOutput<typeof AttemptSchema>

/** The try at a seed: the `known` one if it is about that seed, and otherwise a first. */
export function attemptAt(seed: string, known?: Attempt): Attempt {
  if (known?.seed === seed) return known
  const best = Math.max(known?.best ?? 0, known?.bestBefore ?? 0)
  return { seed, attempt: 0, hinted: false, bestBefore: best, best }
}
