import { createProfile, type LinesProfile } from '@lines/react/profile'
import { useLayoutEffect, useMemo, useState } from 'react'

// The games of this page that use a profile of their own, by number. Only effects touch it, so a server never does.
const taken = new Set<number>()

/**
 * The profile of a game that was given none. The first such game on a page has the key `lines`, and
 * one that comes while that is taken has `lines:2`, and so on. It takes no key unless it `isNeeded`.
 */
export function useOwnProfile(isNeeded: boolean): LinesProfile {
  const [number, setNumber] = useState(1)
  useLayoutEffect(() => {
    if (!isNeeded) return undefined
    let free = number
    while (taken.has(free)) free++
    taken.add(free)
    // eslint-disable-next-line react-hooks/set-state-in-effect -- only a game that is on the page may take one
    setNumber(free)
    return () => void taken.delete(free)
  }, [isNeeded, number])
  return useMemo(() => createProfile({ key: number > 1 ? `lines:${number}` : 'lines' }), [number])
}
