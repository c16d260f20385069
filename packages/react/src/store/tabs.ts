import type { LinesStorage } from './state.js'

/** A store that follows what others write under its key. */
export interface Watcher {
  readonly key: string
  readonly storage: () => LinesStorage | undefined
  readonly onWrite: () => void
  /** Called before another store on this page reads the key to connect. */
  readonly onJoin: () => void
}

// A browser sends no `storage` event to the page that wrote, so its stores tell each other.
const watchers = new Set<Watcher>()

/** Calls `onWrite` when another tab or store writes. Returns a function that stops this. */
export function watchOthers(watcher: Watcher): () => void {
  const page = typeof window === 'undefined' ? undefined : window
  watchers.add(watcher)
  page?.addEventListener('storage', watcher.onWrite)
  return () => {
    watchers.delete(watcher)
    page?.removeEventListener('storage', watcher.onWrite)
  }
}

/** The connected stores on this page that have this key and storage. */
export function watchersOf(key: string | undefined, storage: LinesStorage | undefined): Watcher[] {
  return [...watchers].filter((watcher) => watcher.key === key && watcher.storage() === storage)
}
