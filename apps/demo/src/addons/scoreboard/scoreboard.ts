import { useEffect } from 'react'
import { create } from 'zustand'
import { notifyOfStorage } from '../../state/notices.js'
import { putEntries, readAllEntries, readStandings, renameEntry } from './database.js'
import { improves, type Entry } from './entry.js'
import { noStandings, withEntry, type Standings } from './standings.js'

/** The standings that have been asked for, by their rules. */
const useScores = create<Partial<Record<string, Standings>>>(() => ({}))

/** Entries that storage has not yet taken. They show all the same, and are tried again with the next. */
const unsaved = new Map<string, Entry>()

let otherTabs: BroadcastChannel | undefined

/** Keeps the standings up with the games that other tabs finish. */
export function followScores(): void {
  otherTabs = new BroadcastChannel('lines:scores')
  otherTabs.onmessage = () => void refreshAll()
}

/** The standings for some rules, once they have been read. */
export function useStandings(rules: string): Standings | undefined {
  useEffect(() => void refresh(rules), [rules])
  return useScores((scores) => scores[rules])
}

/** Adds games to the scoreboard, and says how many of them were news. It never fails. */
export async function enter(entries: Entry[]): Promise<number> {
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
    notifyOfStorage(error)
  }
  await announce()
  return news
}

/** Puts a name to an entry. */
export async function rename(id: string, name: string): Promise<void> {
  const entry = unsaved.get(id)
  if (entry) unsaved.set(id, { ...entry, name })
  await renameEntry(id, name).catch(notifyOfStorage)
  await announce()
}

/** Every entry as it is stored, valid or not, and whether storage could be read. */
export async function everyEntry(): Promise<{ entries: unknown[]; complete: boolean }> {
  const stored = await readAllEntries().catch(() => undefined)
  return { entries: [...(stored ?? []), ...unsaved.values()], complete: Boolean(stored) }
}

async function announce(): Promise<void> {
  otherTabs?.postMessage('changed')
  await refreshAll()
}

async function refreshAll(): Promise<void> {
  await Promise.all(Object.keys(useScores.getState()).map(refresh))
}

// Reads can finish out of order, and only the latest may be shown.
const latest = new Map<string, object>()

async function refresh(rules: string): Promise<void> {
  const waiting = [...unsaved.values()].filter((entry) => entry.rules === rules)
  latest.set(rules, waiting)
  const stored = await readStandings(rules).catch((error: unknown) => {
    notifyOfStorage(error)
    return noStandings(rules)
  })
  if (latest.get(rules) === waiting)
    useScores.setState({ [rules]: waiting.reduce(withEntry, stored) })
}
