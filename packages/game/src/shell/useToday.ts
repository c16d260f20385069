import { useSyncExternalStore } from 'react'
import { dayOf, minutesToMidnight } from '../model/days.js'

/** The player's calendar day. It renders again when that changes. */
export function useToday(): string {
  return useSyncExternalStore(watchClock, () => dayOf(new Date()))
}

/** The minutes that are left of that day. */
export function useMinutesToMidnight(): number {
  return useSyncExternalStore(watchClock, () => minutesToMidnight(new Date()))
}

// No event tells of midnight, or of a change of clock or zone.
function watchClock(look: () => void): () => void {
  const timer = setInterval(look, 1000)
  document.addEventListener('visibilitychange', look)
  return () => {
    clearInterval(timer)
    document.removeEventListener('visibilitychange', look)
  }
}
