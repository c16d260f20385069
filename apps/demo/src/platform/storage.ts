import * as v from 'valibot'

/** Text under keys, as in local storage. Any call may throw. */
export interface TextStorage extends Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  keys: () => string[]
}

/** Why something could not be stored. */
export type StorageFailure = 'storage-denied' | 'storage-full'

/** The browser's local storage. It is looked up at each call, because even naming it may throw. */
export const browserStorage: TextStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
  removeItem: (key) => localStorage.removeItem(key),
  keys: () => Object.keys(localStorage),
}

const StoredFields = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown()))

/** The fields under a key, none of them yet trusted. There are none if the key cannot be read. */
export function readStored(storage: TextStorage, key: string): Record<string, unknown> {
  try {
    return v.parse(StoredFields, storage.getItem(key))
  } catch {
    return {}
  }
}

/** Changes fields under a key. The others stay, for they may be another tab's or a newer version's. */
export function writeStored(
  storage: TextStorage,
  key: string,
  changes: object,
): StorageFailure | undefined {
  try {
    storage.setItem(key, JSON.stringify({ version: 1, ...readStored(storage, key), ...changes }))
    return undefined
  } catch (error) {
    return failureOf(error)
  }
}

/** Removes a key, if storage allows it. */
export function removeStored(storage: TextStorage, key: string): void {
  try {
    storage.removeItem(key)
  } catch {
    // What cannot be removed cannot be read either.
  }
}

/** Asks the browser not to drop the site's data when it is short of room, or the site is unused. */
export function askForLastingStorage(): void {
  // Only a secure page has this, and a refusal changes nothing.
  navigator.storage?.persist().catch(() => undefined)
}

/** What follows `prefix` in each key that starts with it. */
export function storedNames(storage: TextStorage, prefix: string): string[] {
  try {
    return storage.keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
  } catch {
    return []
  }
}

/** The cause behind an error that storage threw. */
export function failureOf(error: unknown): StorageFailure {
  return /quota/i.test(String(error)) ? 'storage-full' : 'storage-denied'
}
