import {
  checkDocument,
  documentLimits,
  isKind,
  kindOf,
  mergeDocument,
  nameOf,
} from '@lines/core/profile'
import type { DocumentKind, LinesDocument } from '@lines/core/profile'
import { callHost } from '../callbacks.js'
import {
  fieldsOf,
  itemsOfOldBackup,
  numberOf,
  placeOldGame,
  strayItem,
  type Fields,
  type Item,
} from '../migrations/items.js'
import { unlessItFails } from '../places/failures.js'
import { printable } from '../places/printable.js'
import type { Holdings } from './holdings.js'

/** What an import counts by. `other` is a later release's document, or a part that is not known. */
export type LinesImportKind = DocumentKind | 'other'

/** What became of a backup's items. */
export interface LinesImportReport {
  /** Those that were new, or held something new. */
  readonly added: Readonly<Record<LinesImportKind, number>>
  /** Those that were already there. */
  readonly known: Readonly<Record<LinesImportKind, number>>
  /** Each has a `name` to find it by in the file, and a `cause` in English. */
  readonly skipped: readonly { kind: LinesImportKind; name: string; cause: string }[]
  /** False if the database refused some. They are then held, and tried again, until the page closes. */
  readonly saved: boolean
}

/** What `import` rejects with. Nothing has changed then. */
export class LinesBackupError extends Error {
  readonly code: 'not-backup' | 'newer-backup' | 'too-large'

  constructor(code: LinesBackupError['code'], message: string) {
    super(message)
    this.code = code
  }
}

const FORMAT = 'lines-backup'
const VERSION = 2
const MOST_CHARACTERS = 200_000_000
const MOST_COPIES = 10
// However long a game is, its player must get it back.
const WHOLE = { replayLength: Infinity }
// The page gets to draw after this many milliseconds of checking.
const SLICE = 40

/** A backup's text, with a line for each document. */
export function formatBackup(documents: LinesDocument[]): string {
  const lines = documents.sort((a, b) => (a.id < b.id ? -1 : 1)).map((each) => JSON.stringify(each))
  return `{"format":"${FORMAT}","version":${VERSION},"documents":[\n${lines.join(',\n')}\n]}\n`
}

/**
 * The items in a backup of any version.
 * @throws LinesBackupError
 */
export function parseBackup(text: string): Item[] {
  if (text?.length > MOST_CHARACTERS)
    throw new LinesBackupError('too-large', `A backup has at most ${MOST_CHARACTERS} characters.`)
  if (typeof text === 'string') refuseCrowd(bracketsIn(text) > mostBrackets(text))
  const backup = fieldsOf(unlessItFails(() => findJson(text)))
  const { format, version } = backup
  if (format !== FORMAT)
    throw new LinesBackupError(
      'not-backup',
      'This is not a backup of Lines, or it was cut short or edited.',
    )
  if (numberOf(version) > VERSION)
    throw new LinesBackupError('newer-backup', 'This backup needs a newer version of Lines.')
  if (version !== 1 && version !== VERSION)
    throw new LinesBackupError(
      'not-backup',
      'The version of this backup must be the number 1 or 2.',
    )
  refuseCrowd(itemCountOf(backup) > mostItems(text))
  const parts = { ...backup }
  delete parts.format
  delete parts.version
  return version === 1 ? itemsOfOldBackup(parts) : itemsOfBackup(parts)
}

// `[{},{},…` takes far more memory for its length than anything that a release writes, so each count
// may only grow with the text. Its start leaves room for the most crowded document.
const mostBrackets = (text: string): number => documentLimits.length / 3 + text.length / 25
const mostItems = (text: string): number => 20_000 + text.length / 40

function refuseCrowd(isCrowded: boolean): void {
  if (isCrowded)
    throw new LinesBackupError('not-backup', 'This has too many parts for a backup of its length.')
}

function bracketsIn(text: string): number {
  let count = 0
  for (const bracket of '[{')
    for (let at = text.indexOf(bracket); at >= 0; at = text.indexOf(bracket, at + 1)) count++
  return count
}

/** At most how many items the parts of any version give. */
function itemCountOf(backup: Fields): number {
  const { puzzles, achievements } = fieldsOf(backup.progress)
  const sizeOf = (part: unknown): number =>
    Array.isArray(part)
      ? part.length
      : typeof part === 'object'
        ? Object.keys(part ?? {}).length
        : 0
  const parts = [...Object.values(backup), puzzles, achievements]
  return parts.reduce<number>((sum, part) => sum + sizeOf(part), parts.length)
}

function itemsOfBackup({ documents, ...strays }: Fields): Item[] {
  const items = Array.isArray(documents) ? documents.map(itemOf) : [strayItem('documents')]
  return [...items, ...Object.keys(strays).map(strayItem)]
}

/** Mail and chat put words around it, quote its lines, and indent them with no-break spaces. */
function findJson(text: string): unknown {
  const unquoted = text.replace(/[\r\n][>\s]+/g, '\n')
  return JSON.parse(unquoted.slice(unquoted.search(/\{\s*"/), unquoted.lastIndexOf('}') + 1))
}

function itemOf(value: unknown, index: number): Item {
  const { id, version, mode, day, rules, seed } = fieldsOf(value)
  const heading = { id: typeof id === 'string' ? id : '', version: 1 }
  const kind = (numberOf(version) > 1 ? undefined : kindOf(heading)) ?? 'other'
  const about = kind === 'game' ? [mode || rules, day ?? seed] : [nameOf(heading)]
  const name = [`#${index + 1}`, ...about.filter((part) => typeof part === 'string')].join(' ')
  return { kind, name, read: () => fieldsOf(value) }
}

/**
 * Merges items into some holdings. It removes nothing, so it is safe to repeat. Each copy of a
 * document is merged with all before it, so without `mostCopies` the work would be quadratic.
 */
export async function mergeItems(
  holdings: Holdings,
  items: Item[],
  { onProgress, mostCopies = MOST_COPIES }: MergeOptions = {},
): Promise<LinesImportReport> {
  const none = { game: 0, best: 0, puzzle: 0, achievement: 0, review: 0, setting: 0, other: 0 }
  const report = { added: { ...none }, known: { ...none }, skipped: [] as Skipped[] }
  const news = new Map<string, LinesDocument>()
  const counted = new Map<string, 'added' | 'known'>()
  const held = (id: string): LinesDocument | undefined =>
    news.get(id) ?? holdings.rows.get(id)?.document

  const copies = new Map<string, number>()
  const tooManyCopies = `The backup has over ${mostCopies} copies of it.`
  function unlessTooMany(value: object | string): object | string {
    const { id } = fieldsOf(value)
    if (typeof id !== 'string') return value
    copies.set(id, (copies.get(id) ?? 0) + 1)
    return copies.get(id)! > mostCopies ? tooManyCopies : value
  }

  function merge({ kind, name, read, isOld }: Item): void {
    const value = unlessTooMany(read())
    const checked =
      typeof value === 'string'
        ? ({ ok: false, message: value } as const)
        : checkDocument(value, WHOLE)
    if (!checked.ok)
      return void report.skipped.push({ kind, name: printable(name), cause: checked.message })
    const { id } = checked.document
    const merged = mergeDocument(
      held(id),
      isOld ? placeOldGame(held(id), checked.document) : checked.document,
    )
    const verdict = merged === held(id) ? 'known' : 'added'
    if (verdict === 'added') news.set(id, merged)
    // A file may hold an item twice, and it counts once.
    const before = counted.get(id)
    if (before === 'added' || isUnplayed(merged)) return
    if (before) report[before][kind]--
    report[verdict][kind]++
    counted.set(id, verdict)
  }

  callHost(onProgress, 0)
  let sliceEnd = performance.now() + SLICE
  for (const [index, item] of items.entries()) {
    if (performance.now() > sliceEnd) {
      callHost(onProgress, index / items.length)
      await new Promise((resolve) => setTimeout(resolve))
      sliceEnd = performance.now() + SLICE
    }
    merge(item)
  }
  const saved = await holdings.add([...news.values()], 'here')
  if (news.size) holdings.tellTabs()
  return { ...report, saved }
}

interface MergeOptions {
  onProgress?: ((share: number) => void) | undefined
  mostCopies?: number
}

type Skipped = LinesImportReport['skipped'][number]

/** A new game that has had no move only holds its board, and is no game to speak of. */
function isUnplayed(document: LinesDocument): boolean {
  return isKind('game', document) && document.branches.every(({ turn }) => !turn)
}
