import { checkEntry, type LinesEntry } from './entry.js'

/** Which entries are needed. Each field narrows it, so `{}` asks for all. */
export interface LinesScoreQuery {
  /** Only those of these rules, as core's `formatRules` writes them. */
  rules?: string | undefined
  /** This many of the best under each set of rules are enough. The answer may hold more. */
  best?: number | undefined
  /** As `best`, but the latest entry of all is needed too. */
  overview?: number | undefined
  /** Only those with no undo and no hint. */
  unassisted?: boolean | undefined
  /** Only those that have a `day`. */
  daily?: boolean | undefined
  /** Only those that this accepts. */
  where?: ((entry: LinesEntry) => boolean) | undefined
}

/** Where entries are kept for good. Either call may fail. */
export interface LinesScoreStorage {
  /** The stored entries, in any order. It may ignore the query, and give them all. */
  read: (query: LinesScoreQuery) => Promise<readonly LinesEntry[]> | readonly LinesEntry[]
  /**
   * Stores each entry under its `id`, and may return a promise. An id may come again, and
   * `mergeEntry` says what to keep.
   */
  write: (entries: readonly LinesEntry[]) => unknown
}

/** Asks a host's storage. A bad entry is left out and named as the `fault`, so that it hides no other. */
export async function readStorage(
  storage: LinesScoreStorage,
  queries: LinesScoreQuery[],
): Promise<{ entries: LinesEntry[]; fault?: RangeError }> {
  const answers = await Promise.all(queries.map(async (query) => storage.read(query)))
  if (!answers.every(Array.isArray)) throw new RangeError('The stored entries must be a list.')
  const entries: LinesEntry[] = []
  let fault: RangeError | undefined
  for (const entry of answers.flat() as LinesEntry[]) {
    const checked = checkEntry(entry)
    // Not the checked copy, for a host may draw fields of its own.
    if (checked.ok) entries.push(entry)
    else fault ??= new RangeError(checked.message)
  }
  return { entries, fault }
}

/** Whether a query asks for an entry, leaving `best` and `overview` aside. */
export function matches(entry: LinesEntry, query: LinesScoreQuery): boolean {
  const { rules, unassisted, daily, where } = query
  if (rules && entry.rules !== rules) return false
  if ((unassisted && entry.assisted) || (daily && !entry.day)) return false
  return !where || where(entry)
}
