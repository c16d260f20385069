import { isEntry, mergeEntries, type LinesEntry } from './entry.js'

/** Local storage, or anything with these of its members. */
export type OutboxStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>

/** Where entries wait until storage has them. It answers at once, and never throws. */
export interface Outbox {
  read: () => LinesEntry[]
  write: (entry: LinesEntry) => void
  remove: (id: string) => void
}

/** Creates an outbox. Each entry has its own key, so two tabs cannot overwrite each other. */
export function createOutbox(
  prefix: string,
  given: OutboxStorage | undefined,
  onFailure: (cause: unknown) => void,
): Outbox {
  // Looked up at each call, because even naming local storage may throw.
  const storage = (): OutboxStorage => given ?? localStorage
  // This visit's own copy, because local storage may be full or denied too.
  const unsent = new Map<string, LinesEntry>()

  function readStored(): unknown[] {
    const keys = Array.from({ length: storage().length }, (_, index) => storage().key(index))
    return keys.map(
      (key) =>
        key?.startsWith(prefix) && quietly((): unknown => JSON.parse(storage().getItem(key)!)),
    )
  }

  return {
    read: () => mergeEntries([...(quietly(readStored) ?? []).filter(isEntry), ...unsent.values()]),
    write(entry) {
      unsent.set(entry.id, entry)
      try {
        storage().setItem(prefix + entry.id, JSON.stringify(entry))
      } catch (cause) {
        onFailure(cause)
      }
    },
    remove(id) {
      unsent.delete(id)
      quietly(() => storage().removeItem(prefix + id))
    },
  }
}

/** What cannot be read does not wait, and what cannot be removed is only sent once more. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
