import * as v from 'valibot'

const flag = v.fallback(v.optional(v.literal(true)), undefined)

// Each mark is only ever set, so two copies merge by keeping every mark of both.
const MarksSchema = v.object({
  /** A hint has been asked for. */
  hinted: flag,
  solved: flag,
  /** It was solved before any hint. */
  unaided: flag,
  /** A daily puzzle was begun on its own day. */
  onTime: flag,
})

/** A record whose damaged values are left out, and cost no other. */
const recordOf = <T>(
  schema: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, Record<string, T>> =>
  v.pipe(
    v.fallback(v.record(v.string(), v.unknown()), {}),
    v.transform((fields) =>
      Object.fromEntries(
        Object.entries(fields).flatMap(([key, value]) => {
          const read = v.safeParse(schema, value)
          return read.success && /^[\w-]{1,40}$/.test(key) ? [[key, read.output]] : []
        }),
      ),
    ),
  )

const ProgressSchema = v.object({
  /** By a puzzle's id, or by the day of a daily one. */
  puzzles: v.optional(recordOf(MarksSchema), {}),
  /** When each was earned, in milliseconds since 1970, by its id. */
  achievements: v.optional(recordOf(v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15))), {}),
})

/** What a player has done with one puzzle. */
export type Marks = v.InferOutput<typeof MarksSchema>

/** What a player has solved and earned. */
export type Progress = v.InferOutput<typeof ProgressSchema>

/** The progress among some fields. */
export function progressIn(fields: Record<string, unknown>): Progress {
  return v.parse(ProgressSchema, fields)
}

/** All that is in either. The order makes no difference, and nor does repeating it. */
export function mergeProgress(own: Progress, other: Partial<Progress>): Progress {
  return {
    puzzles: mergeRecords(own.puzzles, other.puzzles, (a, b) => ({
      hinted: a.hinted ?? b.hinted,
      solved: a.solved ?? b.solved,
      unaided: a.unaided ?? b.unaided,
      onTime: a.onTime ?? b.onTime,
    })),
    achievements: mergeRecords(own.achievements, other.achievements, Math.min),
  }
}

function mergeRecords<T>(
  own: Record<string, T>,
  other: Record<string, T> = {},
  merge: (a: T, b: T) => T,
): Record<string, T> {
  const merged = new Map(Object.entries(own))
  for (const [key, value] of Object.entries(other))
    merged.set(key, merged.has(key) ? merge(merged.get(key)!, value) : value)
  return Object.fromEntries(merged)
}
