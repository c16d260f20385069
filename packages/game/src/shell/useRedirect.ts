import { useContext, useEffect } from 'react'
import { IsLeaving, useGame } from './context.js'

/** Opens another page in place of this one, once there is a path, unless the player has already gone on. */
export function useRedirect(path: string | undefined): void {
  const isLeaving = useContext(IsLeaving)
  const { redirect } = useGame()
  useEffect(() => {
    if (path !== undefined && !isLeaving) redirect(path)
  }, [path, isLeaving, redirect])
}
