// What each field of a document must hold. A field that is left out of a table does not compile.
import { quote } from '../result.js'
import { kindOf } from './documents.js'
import type {
  Branch,
  BranchResult,
  DocumentKind,
  KnownDocuments,
  LinesDocument,
} from './documents.js'
import { documentLimits, LAST_ORDER } from './limits.js'

/** Says what is wrong with the value of a field, if anything is. */
type Check = (value: unknown, field: string) => string | undefined
type Checks<T> = Record<keyof T, Check>

const must =
  (be: string, test: (value: unknown) => boolean): Check =>
  (value, field) =>
    test(value)
      ? undefined
      : `${field} is ${value === undefined ? 'missing' : quote(value)}, but must be ${be}.`

const isObject = (value: unknown): value is Record<string, unknown> =>
  Object(value) === value && !Array.isArray(value)
const isWhole = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most

const object = must('an object', isObject)
const text = must('text', (value) => typeof value === 'string')
const flag = must('true or false', (value) => typeof value === 'boolean')
const count = must('a whole number from 0', (value) => isWhole(value, 0, 1e15))
// Up to the year 9999, which leaves room for the edits that must outrank it.
const time = must('milliseconds since 1970', (value) => isWhole(value, 0, 2.534e14))
const order = must('a whole number from 0', (value) => isWhole(value, 0, LAST_ORDER))

const optional =
  (check: Check): Check =>
  (value, field) =>
    value === undefined ? undefined : check(value, field)

function firstFault<T>(items: T[], check: (item: T) => string | undefined): string | undefined {
  return items.reduce<string | undefined>((fault, item) => fault ?? check(item), undefined)
}

/** An object whose keys are names, and whose values are all of one sort. */
const each =
  (check: Check): Check =>
  (value, field) => {
    if (!isObject(value)) return object(value, field)
    const key = Object.keys(value).find((name) => check(value[name], field))
    return key === undefined ? undefined : check(value[key], `${field}.${quote(key)}`)
  }

/** An object with these fields. Any other is refused, because it may be one that was misspelt. */
function fields<T>(checks: Checks<T>): Check {
  const table = Object.entries<Check>(checks)
  return (value, field) => {
    if (!isObject(value)) return object(value, field)
    const stray = Object.keys(value).find((key) => !Object.hasOwn(checks, key))
    if (stray !== undefined) return `${quote(stray)} is not a field of ${field}.`
    return firstFault(table, ([key, check]) => check(value[key], `${field}.${key}`))
  }
}

const branch = fields<Branch>({
  writes: each(count),
  record: text,
  turn: count,
  score: count,
  over: flag,
  secondsUsed: must('a number from 0', (value) => Number.isFinite(value) && (value as number) >= 0),
  playedAt: time,
  playOrder: optional(order),
  state: must('open, left or deleted', (value) =>
    ['open', 'left', 'deleted'].includes(value as string),
  ),
  editedAt: order,
  result: optional(fields<BranchResult>({ longest: count, assisted: flag, won: optional(flag) })),
})

const branches: Check = (value, field) =>
  Array.isArray(value) && isWhole(value.length, 1, documentLimits.branches)
    ? firstFault([...value.keys()], (index) => branch(value[index], `${field}.${index}`))
    : `${field} must be a list of 1 to ${documentLimits.branches}.`

const heading: Checks<LinesDocument> = {
  id: must(
    `1 to ${documentLimits.idLength} printable characters`,
    (id) =>
      typeof id === 'string' &&
      isWhole(id.length, 1, documentLimits.idLength) &&
      !/[\p{Cc}\p{Cs}]/u.test(id),
  ),
  version: must('a whole number from 1', (value) => isWhole(value, 1, 1e9)),
}

const kinds: Record<DocumentKind, Check> = {
  game: fields<KnownDocuments['game']>({
    ...heading,
    mode: text,
    rules: text,
    seed: text,
    board: optional(text),
    ranked: flag,
    hinted: flag,
    day: optional(must('a day such as 2027-01-31', isDay)),
    late: optional(flag),
    best: count,
    name: text,
    namedAt: order,
    branches,
  }),
  best: fields<KnownDocuments['best']>({ ...heading, score: count }),
  puzzle: fields<KnownDocuments['puzzle']>({ ...heading, marks: each(time) }),
  achievement: fields<KnownDocuments['achievement']>({ ...heading, earnedAt: time }),
  review: fields<KnownDocuments['review']>({ ...heading, moves: count, mistakes: each(count) }),
  setting: fields<KnownDocuments['setting']>({
    ...heading,
    value: must('a value', (value) => value !== undefined),
    editedAt: order,
  }),
}

/** What is wrong with a document's fields, if anything. It replays no game, so it is quick. */
export function findFault(value: unknown): string | undefined {
  if (!isObject(value)) return object(value, 'The document')
  const fault = heading.id(value.id, 'id') ?? heading.version(value.version, 'version')
  const kind = fault ? undefined : kindOf(value as unknown as LinesDocument)
  return kind ? kinds[kind](value, kind) : fault
}

/** Whether a value is a day of the calendar, such as `2027-01-31`. */
export function isDay(value: unknown): boolean {
  if (typeof value !== 'string' || !/^[1-9]\d{3}-\d\d-\d\d$/.test(value)) return false
  return new Date(value).toJSON()?.startsWith(value) === true
}
