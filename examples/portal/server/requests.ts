import { documentLimits } from '@lines/core/profile'
import * as v from 'valibot'
import { Refusal } from './refusal.js'

const Name = v.pipe(
  v.string('A name must be text.'),
  v.normalize(),
  v.transform((name) => name.trim().replace(/\s+/g, ' ')),
  v.maxLength(24, 'A name may have at most 24 characters.'),
  v.regex(/[\p{L}\p{N}\p{S}]/u, 'A name needs a letter, a digit or a symbol.'),
  v.regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, 'A name may not hold control characters.'),
)

const Password = v.pipe(
  v.string('A password must be text.'),
  v.minLength(8, 'A password needs at least 8 characters.'),
  v.maxLength(200, 'A password may have at most 200 characters.'),
)

/** The body that signs up or signs in. */
export const CredentialsBody = v.object(
  { name: Name, password: Password },
  'Send JSON with a "name" and a "password".',
)

const NO_LIST = 'Send a JSON list of documents.'

const PushBody = v.pipe(
  v.string(),
  v.parseJson(undefined, 'The request cannot be read: it is not JSON.'),
  v.array(v.unknown(), NO_LIST),
)

// `JSON.parse` takes about 100 bytes for each, and a full push of real documents has under 80,000.
const MOST_CONTAINERS = 200_000

/** The list in the text of a push, which is measured before it is parsed. `checkDocuments` judges its items. */
export function readPush(text: unknown): unknown[] {
  const { batchLength } = documentLimits
  const json = check(v.string(NO_LIST), text)
  if (json.length > batchLength)
    throw new Refusal(413, 'too-large', `A push may have at most ${batchLength} characters.`)
  let containers = 0
  for (const character of json) if (character === '{' || character === '[') containers++
  if (containers > MOST_CONTAINERS)
    throw new Refusal(
      413,
      'too-large',
      `A push may have at most ${MOST_CONTAINERS} objects and lists.`,
    )
  return check(PushBody, json)
}

/** Where a pull starts. */
export const Cursor = v.message(
  v.pipe(v.string(), v.regex(/^\d{1,18}$/)),
  '"after" must be the cursor of an earlier pull.',
)

/** Returns a part of a request in its checked form, or refuses the request. */
export function check<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = v.safeParse(schema, input)
  if (result.success) return result.output
  throw new Refusal(400, 'bad-request', result.issues[0].message)
}
