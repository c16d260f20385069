/** Where a store saves: local storage, or anything with these three of its methods. */
export type LinesStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>

/** A problem with storage. Play goes on. */
export interface LinesError {
  readonly code: 'storage-denied' | 'storage-full' | 'save-damaged' | 'save-newer'
  readonly message: string
}

/** The JSON values under one `storageKey`, by what follows that key. A call throws whatever storage throws. */
export interface Slots {
  /**
   * The value under a name, if `check` passes it. One that does not is left for a newer version or a
   * person to recover, and the name moves on to `#2`, then `#3`.
   */
  read: <T>(name: string, check: (value: T) => unknown) => T | undefined
  /** Stores a value, or with `undefined` removes it. Its name must have been read. */
  write: (name: string, value?: object) => void
  /** Forgets what has been read under a name, or under all. Until then, a read costs no call to storage. */
  forget: (name?: string) => void
}

/** Thrown for a storage that answers with a promise. */
export class AsyncStorageError extends TypeError {}

/** The version of every value that is written. Version 1 is read by the migrations. */
const VERSION = 2

// A storage that ignores its key gives the same value for ever.
const MOST_PLACES = 100

/** Opens the values under `key`. */
export function openSlots(
  key: string,
  storage: () => LinesStorage,
  report?: (error: LinesError) => void,
): Slots {
  const known = new Map<string, { place: string; value?: unknown }>()

  function find<T>(name: string, check: (value: T) => unknown): { place: string; value?: T } {
    for (let number = 1; number <= MOST_PLACES; number++) {
      const place = key + name + (number > 1 ? `#${number}` : '')
      const text: unknown = storage().getItem(place)
      if (!text) return { place }
      if (typeof text !== 'string')
        throw new AsyncStorageError(
          "storage.getItem must return text at once. For a slower place, use a profile's remote.",
        )
      let isNewer = false
      try {
        const value = JSON.parse(text) as T & { version: number }
        isNewer = value.version > VERSION
        if (!isNewer && check(value)) return { place, value }
      } catch {
        // It is reported below, like any other value that fails its check.
      }
      const message = `The save "${place}" could not be read, and was kept.`
      report?.({ code: isNewer ? 'save-newer' : 'save-damaged', message })
    }
    throw new RangeError(`No place is free for "${key + name}".`)
  }

  return {
    read<T>(name: string, check: (value: T) => unknown) {
      if (!known.has(name)) known.set(name, find(name, check))
      return known.get(name)!.value as T | undefined
    },
    write(name, value) {
      const slot = known.get(name)!
      if (value) storage().setItem(slot.place, JSON.stringify({ version: VERSION, ...value }))
      else storage().removeItem(slot.place)
      slot.value = value
    },
    forget: (name) => (name === undefined ? known.clear() : void known.delete(name)),
  }
}
