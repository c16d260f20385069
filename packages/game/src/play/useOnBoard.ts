import { useEffect, useLayoutEffect } from 'react'
import { useGame } from '../shell/context.js'
import type { ModeGame } from './modeGame.js'

/** Keeps a mode's game connected. Unless it is a side trip, its page is where the player leaves off. */
export function useOnBoard({ mode, connect }: ModeGame): void {
  const { visit, offer } = useGame()
  useLayoutEffect(() => connect(), [connect])
  useEffect(() => {
    const last = visit.settings().mode || offer.ready[0]!.address
    if (!mode.aside && last !== mode.address) visit.changeSettings({ mode: mode.address })
  }, [visit, mode, offer])
}
