import type { LinesLooks, LinesPlaybackEvent } from '@lines/react'

// In milliseconds: on, off, on. Each is short enough to be felt as a tap.
const patterns: Partial<Record<LinesPlaybackEvent['type'], number[]>> = {
  select: [8],
  refuse: [12, 60, 12],
  clear: [30],
  tool: [40],
  over: [50, 80, 50],
}

/** Whether this is a phone that can vibrate. One that is to keep motion low stays still. */
export function canVibrate({ motion }: Pick<LinesLooks, 'motion'>): boolean {
  if (!('vibrate' in navigator) || !matchMedia('(pointer: coarse)').matches) return false
  return motion === 'system'
    ? !matchMedia('(prefers-reduced-motion: reduce)').matches
    : motion === 'full'
}

/** Lets the hand feel what the board shows. */
export function vibrate({ type }: LinesPlaybackEvent, looks: Pick<LinesLooks, 'motion'>): void {
  const pattern = patterns[type]
  // Before any gesture, as when the coach plays, a browser refuses with an error in its console.
  if (pattern && canVibrate(looks) && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(pattern)
}
