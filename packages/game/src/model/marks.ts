// What a puzzle's marks mean. A mark is a name with the time that it was first set, and is never
// taken away, so two devices merge by keeping them all.
//
// `solved`; `unaided`, if a try with no hint solved it; `hinted`; `failed`; `onTime`, if a daily one
// was opened on its day and begun; `practice.D`, if Practice served it at difficulty D; and `FLAG.N`.
import type { LinesProfile, LinesProfileState } from '@lines/react/profile'

/** Every puzzle's marks, by its name: its id, or the day of a daily one. */
export type AllMarks = LinesProfileState['puzzles']

/** One puzzle's marks. */
export type Marks = AllMarks[string]

/** What can be switched on and off: to be done again, starred, or made here and kept. */
export type Flag = 'again' | 'starred' | 'kept'

/** The highest number that follows a name and a dot among some marks, or 0. */
export function numberIn(marks: Marks | undefined, name: string): number {
  const numbers = Object.keys(marks ?? {}).map((mark) =>
    mark.startsWith(`${name}.`) ? Number(mark.slice(name.length + 1)) || 0 : 0,
  )
  return Math.max(0, ...numbers)
}

/** Each switch of a flag is a mark with the next number, so the flag is on while the highest is odd. */
export function isFlagged(marks: Marks | undefined, flag: Flag): boolean {
  return switchesOf(marks, flag) % 2 === 1
}

/** Switches a flag of a puzzle. */
export function setFlag(profile: LinesProfile, name: string, flag: Flag, on: boolean): void {
  const marks = profile.getState().puzzles[name]
  if (isFlagged(marks, flag) !== on)
    profile.markPuzzle(name, `${flag}.${switchesOf(marks, flag) + 1}`)
}

function switchesOf(marks: Marks | undefined, flag: Flag): number {
  // A puzzle that has only ever been done with a hint starts out as one to do again.
  const start = flag === 'again' && marks?.hinted && !marks.unaided ? 1 : 0
  return Math.max(start, numberIn(marks, flag))
}
