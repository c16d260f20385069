import type { Game } from '@lines/core'

// A game keeps its `start` through every move and undo, and a new game has another.
const names = new WeakMap<Game['start'], string>()

/** The name of a game's try: the first that it was given. A store gives the id that it is saved under. */
export function nameTry({ start }: Game, name: string): string {
  if (!names.has(start)) names.set(start, name)
  return names.get(start)!
}
