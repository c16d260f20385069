import type { LinesError } from './errors.js'

/** One value in local storage. Its failures are reported, and never thrown. */
export interface Slot<T> {
  /** The stored value, if it has changed since the last read or write. */
  readIfChanged: () => T | undefined
  write: (text: string) => void
}

/**
 * Opens the value under `key`. If `parse` throws, the text is left for a newer version or a person
 * to recover, and the slot moves on to `key#2`, then `key#3`.
 */
export function openSlot<T>(
  key: string,
  parse: (text: string) => T,
  report: (error: LinesError) => void,
): Slot<T> {
  let slotNumber = 1
  let lastText: string | undefined
  let lastReported: LinesError['code'] | undefined
  const currentKey = (): string => (slotNumber > 1 ? `${key}#${slotNumber}` : key)

  // A lasting fault is reported once, not at every move.
  function reportOnce(code: LinesError['code'], message: string): void {
    if (code === lastReported) return
    lastReported = code
    report({ code, message })
  }

  function tryStorage<R>(access: () => R): R | undefined {
    try {
      return access()
    } catch (error) {
      const state = /quota/i.test(String(error)) ? 'full' : 'denied'
      reportOnce(`storage-${state}`, `The game cannot be saved: storage is ${state}.`)
      return undefined
    }
  }

  return {
    readIfChanged() {
      let parseError: Error | undefined
      for (; ; slotNumber++) {
        const text = tryStorage(() => localStorage.getItem(currentKey()))
        if (!text && parseError)
          reportOnce(
            parseError.cause === 'newer-version' ? 'save-newer' : 'save-damaged',
            `The save "${key}" could not be read, and was kept. ${parseError.message}`,
          )
        if (!text || text === lastText) return undefined
        try {
          const value = parse(text)
          lastText = text
          return value
        } catch (error) {
          parseError = error as Error
        }
      }
    },
    write(text) {
      tryStorage(() => {
        localStorage.setItem(currentKey(), text)
        lastText = text
        lastReported = undefined
      })
    },
  }
}
