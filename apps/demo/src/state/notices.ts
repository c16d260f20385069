import { create } from 'zustand'
import type { Words } from '../words/en.js'

/** Something to tell the player without stopping the game. */
export interface Notice {
  text: (words: Words) => string
  /** The cause, as the engine words it. */
  detail?: string
  /** Text for the player to copy. */
  copy?: string
  /** Whether it goes by itself. */
  brief?: boolean
}

/** The notice on screen, if any. */
export const useNotice = create<{ notice?: Notice }>(() => ({}))

/** Shows a notice in place of the last one, or none. */
export function notify(notice?: Notice): void {
  useNotice.setState({ notice })
}

const told = new Set<string>()

/** Tells of trouble with storage. Each kind is told once a visit, not at every move. */
export function notifyOnce(code: keyof Words['notices']): void {
  // Where nothing at all may be stored, the scores need no notice of their own.
  const isCovered = code === 'scores-closed' && told.has('storage-denied')
  if (!told.has(code) && !isCovered) notify({ text: (words) => words.notices[code] })
  told.add(code)
}

/** Whether something has failed to be saved, so that a reload could lose it. */
export function hasUnsavedWork(): boolean {
  return told.has('storage-denied') || told.has('storage-full')
}
