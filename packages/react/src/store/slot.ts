/** A problem with storage. Play goes on. */
export interface LinesError {
  readonly code: 'storage-denied' | 'storage-full' | 'save-damaged' | 'save-newer'
  readonly message: string
}

/** One value in local storage, which never throws. */
export interface Slot<T> {
  /** The stored value if it has changed since the last read or write. */
  readNews: () => T | undefined
  write: (value: object) => void
}

/**
 * Opens the value under `key`. What `parse` throws at stays where it is, for a newer version or a
 * person to recover, and the slot moves on to `key#2`, then `key#3`.
 */
export function openSlot<T>(
  key: string,
  parse: (text: string) => T,
  report: (error: LinesError) => void,
): Slot<T> {
  let attempt = 1
  let seen: string | null = null
  let trouble = ''
  const name = (): string => (attempt > 1 ? `${key}#${attempt}` : key)

  // A lasting fault is reported once, not at every move.
  const complain = (code: LinesError['code'], message: string): void => {
    if (code !== trouble) report({ code: (trouble = code), message })
  }
  const guard = <R>(access: () => R): R | undefined => {
    try {
      return access()
    } catch (error) {
      const state = /quota/i.test(String(error)) ? 'full' : 'denied'
      complain(`storage-${state}`, `The game cannot be saved: storage is ${state}.`)
      return undefined
    }
  }

  return {
    readNews() {
      let unread: Error | undefined
      for (; ; attempt++) {
        const text = guard(() => localStorage.getItem(name()))
        if (!text && unread)
          complain(
            unread.cause === 'newer-version' ? 'save-newer' : 'save-damaged',
            `The save "${key}" could not be read, and was kept. ${unread.message}`,
          )
        if (!text || text === seen) return undefined
        try {
          const value = parse(text)
          seen = text
          return value
        } catch (error) {
          unread = error as Error
        }
      }
    },
    write(value) {
      guard(() => {
        const text = JSON.stringify(value)
        localStorage.setItem(name(), text)
        seen = text
        trouble = ''
      })
    },
  }
}
