import { useEffect } from 'react'
import { useGame } from './context.js'
import { useLatest } from './useLatest.js'

/** Opens another page in place of this one, once there is a path, unless the player has already gone on. */
export function useRedirect(path: string | undefined): void {
  const { isLeaving, redirect: latest } = useGame()
  const redirect = useLatest(latest)
  useEffect(() => {
    if (path !== undefined && !isLeaving) redirect.current(path)
  }, [path, isLeaving, redirect])
}
