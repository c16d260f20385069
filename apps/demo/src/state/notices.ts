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
  if (!told.has(code)) notify({ text: (words) => words.notices[code] })
  told.add(code)
}
