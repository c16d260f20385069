import type { LinesError } from './errors.js'
import type { LinesStorage } from './state.js'

/** One value in storage. Each call throws whatever the storage throws. */
export interface Slot<T> {
  /** The stored value. A text is parsed only once. */
  read: () => T | undefined
  /** Stores a text, and remembers the value that it stands for. */
  write: (text: string, value?: T) => void
  remove: () => void
}

/**
 * Opens the value under `key`. If `parse` throws, the text is left for a newer version or a person
 * to recover, and the slot moves on to `key#2`, then `key#3`.
 */
export function openSlot<T>(
  storage: () => LinesStorage,
  key: string,
  parse: (text: string) => T,
  report?: (code: LinesError['code'], message: string) => void,
): Slot<T> {
  let slotNumber = 1
  let last: { text: string; value?: T } | undefined
  const currentKey = (): string => (slotNumber > 1 ? `${key}#${slotNumber}` : key)

  return {
    read() {
      let parseError: Error | undefined
      for (; ; slotNumber++) {
        const text = storage().getItem(currentKey())
        if (!text && parseError)
          report?.(
            parseError.cause === 'newer-version' ? 'save-newer' : 'save-damaged',
            `The save "${key}" could not be read, and was kept. ${parseError.message}`,
          )
        if (!text) return undefined
        try {
          if (text !== last?.text) last = { text, value: parse(text) }
          return last.value
        } catch (error) {
          parseError = error as Error
        }
      }
    },
    write(text, value) {
      storage().setItem(currentKey(), text)
      last = { text, value }
    },
    remove: () => storage().removeItem(currentKey()),
  }
}
