import { notifyOfStorage } from '../state/notices.js'

/** The fields of a value from storage or a file, none of them yet trusted. */
export type Fields = Partial<Record<string, unknown>>

/** Any value as fields: those of an object, and otherwise none. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value && !Array.isArray(value) ? value : {}
}

/** The fields under a key of local storage, or none if they cannot be read. */
export function readStored(key: string): Fields {
  try {
    return fieldsOf(JSON.parse(localStorage.getItem(key) ?? '{}'))
  } catch {
    return {}
  }
}

/** Changes fields under a key. The others stay, for they may be another tab's or a newer version's. */
export function writeStored(key: string, changes: object): boolean {
  try {
    localStorage.setItem(key, JSON.stringify({ version: 1, ...readStored(key), ...changes }))
    return true
  } catch (error) {
    notifyOfStorage(error)
    return false
  }
}

/** What follows `prefix` in each key that starts with it. */
export function storedNames(prefix: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    )
  } catch {
    return []
  }
}
