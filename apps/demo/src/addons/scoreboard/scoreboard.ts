import { createStore, type StoreApi } from 'zustand'
import { putEntries, readAllEntries, readStandings, renameEntry } from './database.js'
import { improves, type Entry } from './entry.js'
import { noStandings, withEntry, type Standings } from './standings.js'

/** The finished games. No method fails: trouble with storage goes to `onError`. */
export interface Scoreboard {
  /** The standings that have been asked for, by their rules. */
  standings: StoreApi<Partial<Record<string, Standings>>>
  /** Reads the standings for some rules. */
  refresh: (rules: string) => Promise<void>
  /** Keeps the standings up with the games that other tabs finish. */
  connect: () => void
  /** Adds games, and says how many of them were news. */
  enter: (entries: Entry[]) => Promise<number>
  /** Puts a name to an entry. */
  rename: (id: string, name: string) => Promise<void>
  /** Every entry as it is stored, valid or not, and whether storage could be read. */
  everyEntry: () => Promise<{ entries: unknown[]; complete: boolean }>
}

/** Creates a scoreboard. */
export function createScoreboard({ onError }: { onError: (error: unknown) => void }): Scoreboard {
  const standings = createStore<Partial<Record<string, Standings>>>(() => ({}))
  // Entries that storage has not yet taken. They show all the same, and are tried again with the next.
  const unsaved = new Map<string, Entry>()
  let otherTabs: BroadcastChannel | undefined

  function connect(): void {
    otherTabs = new BroadcastChannel('lines:scores')
    otherTabs.onmessage = () => void refreshAll()
  }

  async function enter(entries: Entry[]): Promise<number> {
    const fresh = entries.filter(
      (entry) => improves(entry, unsaved.get(entry.id)) && unsaved.set(entry.id, entry),
    )
    const batch = [...unsaved.values()]
    let news = fresh.length
    try {
      const added = await putEntries(batch)
      news = batch.filter((entry, i) => added[i] && fresh.includes(entry)).length
      for (const entry of batch) if (unsaved.get(entry.id) === entry) unsaved.delete(entry.id)
    } catch (error) {
      onError(error)
    }
    await announce()
    return news
  }

  async function rename(id: string, name: string): Promise<void> {
    const entry = unsaved.get(id)
    if (entry) unsaved.set(id, { ...entry, name })
    await renameEntry(id, name).catch(onError)
    await announce()
  }

  async function everyEntry(): Promise<{ entries: unknown[]; complete: boolean }> {
    const stored = await readAllEntries().catch(() => undefined)
    return { entries: [...(stored ?? []), ...unsaved.values()], complete: Boolean(stored) }
  }

  async function announce(): Promise<void> {
    otherTabs?.postMessage('changed')
    await refreshAll()
  }

  async function refreshAll(): Promise<void> {
    await Promise.all(Object.keys(standings.getState()).map(refresh))
  }

  // Reads can finish out of order, and only the latest may be shown.
  const latest = new Map<string, object>()

  async function refresh(rules: string): Promise<void> {
    const waiting = [...unsaved.values()].filter((entry) => entry.rules === rules)
    latest.set(rules, waiting)
    const stored = await readStandings(rules).catch((error: unknown) => {
      onError(error)
      return noStandings(rules)
    })
    if (latest.get(rules) === waiting)
      standings.setState({ [rules]: waiting.reduce(withEntry, stored) })
  }

  return { standings, refresh, connect, enter, rename, everyEntry }
}
