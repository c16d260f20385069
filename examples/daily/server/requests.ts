import * as v from 'valibot'
import { dayAt } from './calendar.js'
import { visibleName } from './names.js'
import { Refusal } from './refusal.js'

/** A day in an address. It names a file, so nothing but a date gets through. */
export const Day = v.pipe(
  v.string(),
  v.isoDate('A day is written as 2027-01-31.'),
  v.check((day) => dayAt(new Date(day), 'UTC') === day, 'The calendar has no such day.'),
)

/** The id in a reader's cookie. */
export const Player = v.message(
  v.pipe(v.string(), v.uuid()),
  'The game needs its cookie. Allow cookies, and reload the page.',
)

/** The body that starts a game. */
export const StartBody = v.object(
  {
    name: v.pipe(
      v.string('A name must be text.'),
      v.normalize(),
      v.transform((name) => name.trim().replace(/\s+/g, ' ')),
      v.maxLength(24, 'A name may have at most 24 characters.'),
      v.check(
        (name) => /[\p{L}\p{N}\p{S}]/u.test(visibleName(name)),
        'A name needs a letter, a digit or a symbol.',
      ),
      v.regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, 'A name may not hold control characters.'),
    ),
  },
  'Send JSON with a "name".',
)

const wholeNumber = (name: string) =>
  v.message(v.pipe(v.number(), v.safeInteger()), `"${name}" must be a whole number.`)

/** The body that plays a move. */
export const MoveBody = v.object(
  { turn: wholeNumber('turn'), from: wholeNumber('from'), to: wholeNumber('to') },
  'Send JSON with "turn", "from" and "to".',
)

/** Returns a part of a request in its checked form, or refuses the request. */
export function check<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = v.safeParse(schema, input)
  if (result.success) return result.output
  throw new Refusal(400, 'bad-request', result.issues[0].message)
}
