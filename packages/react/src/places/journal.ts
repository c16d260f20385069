import { unlessItFails } from './failures.js'
import { listen } from './page.js'

/** Local storage, or anything with these of its members. */
export type JournalStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>

/** Where changes wait until a slower place has them, for a closing tab waits for nothing. */
export interface Journal<T> {
  /** All that waits, whichever tab wrote it. */
  read: () => T[]
  /** Merges a change into what waits. It throws whatever the storage throws. */
  write: (item: T) => void
  /** Removes what waits under an id, if the slower place now holds all of it. */
  confirm: (stored: T) => void
  /** Removes every key. */
  clear: () => void
  /** Tells the other tabs something that needs no keeping. */
  tell: (news: string) => void
  /** Calls back with what other tabs write or tell, until the signal aborts. */
  follow: (onNews: (news: { item?: T; told?: string }) => void, signal: AbortSignal) => void
}

interface JournalOptions<T> {
  /** Each item has its own key, this and its id, so two tabs cannot overwrite each other. */
  prefix: string
  storage?: JournalStorage
  accepts: (value: unknown) => boolean
  /** It returns `stored` itself if `incoming` adds nothing. */
  merge: (stored: T | undefined, incoming: T) => T
}

// A browser sends no `storage` event to the page that wrote, so its journals tell each other.
const onThisPage = new Set<(change: Change, writer: object) => void>()

type Change = Pick<StorageEvent, 'key' | 'newValue'> & { storageArea: unknown }

/** Opens a journal. It touches nothing until it is used. */
export function openJournal<T extends { id: string }>(options: JournalOptions<T>): Journal<T> {
  const { prefix, accepts, merge } = options
  // Looked up at each call, because even naming local storage may throw.
  const storage = (): JournalStorage => options.storage ?? localStorage
  const keys = (): string[] => keysOf(storage, prefix)

  function parse(text: string | null): T | undefined {
    const value = unlessItFails((): unknown => JSON.parse(text!))
    return accepts(value) ? (value as T) : undefined
  }
  const get = (key: string): T | undefined => unlessItFails(() => parse(storage().getItem(key)))
  const remove = (key: string): void => unlessItFails(() => storage().removeItem(key))

  function set(key: string, newValue: string): void {
    storage().setItem(key, newValue)
    const change = { key, newValue, storageArea: storage() }
    // Later, as from another tab, so that the writer has finished its change.
    queueMicrotask(() => onThisPage.forEach((hear) => hear(change, options)))
  }

  return {
    read: () => keys().flatMap((key) => get(key) ?? []),
    write(item) {
      const key = prefix + item.id
      set(key, JSON.stringify(merge(get(key), item)))
    },
    confirm(stored) {
      const waiting = get(prefix + stored.id)
      if (waiting && merge(stored, waiting) === stored) remove(prefix + stored.id)
    },
    clear: () => keys().forEach(remove),
    tell(news) {
      unlessItFails(() => set(prefix, news))
      remove(prefix)
    },
    follow(onNews, signal) {
      const own = unlessItFails(storage)
      function hear({ key, newValue, storageArea }: Change, writer?: object): void {
        if (writer && (writer === options || storageArea !== own)) return
        if (!newValue || !key?.startsWith(prefix)) return
        onNews(key === prefix ? { told: newValue } : { item: parse(newValue) })
      }
      listen<StorageEvent>(globalThis.window, 'storage', signal, hear)
      onThisPage.add(hear)
      signal.addEventListener('abort', () => onThisPage.delete(hear))
    },
  }
}

/** The keys of a storage that start with `prefix`. There are none if it cannot be read. */
export function keysOf(storage: () => JournalStorage, prefix: string): string[] {
  const all = unlessItFails(() =>
    Array.from({ length: storage().length }, (_, i) => storage().key(i)),
  )
  return (all ?? []).filter((key): key is string => Boolean(key?.startsWith(prefix)))
}
