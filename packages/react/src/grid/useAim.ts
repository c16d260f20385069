import type { Cell } from '@lines/core'
import { useEffect, useRef, useState } from 'react'

// Too short to notice, and long enough to draw no path to a cell that a pointer only crosses or clicks.
const HOVER_MS = 40

/** The cell that is aimed at, and the two ways to change it. */
export interface Aim {
  /** The cell that the selected ball's path is drawn to, or -1. */
  aim: Cell
  aimAt: (cell: Cell) => void
  /** Aims a moment later, at whichever cell is given last. */
  hover: (cell: Cell) => void
}

/** Where the player is about to send the selected ball. */
export function useAim(): Aim {
  const [aim, setAim] = useState(-1)
  const pending = useRef<{ cell: Cell; timer: ReturnType<typeof setTimeout> }>(undefined)
  useEffect(() => () => clearTimeout(pending.current?.timer), [])

  function aimAt(cell: Cell): void {
    clearTimeout(pending.current?.timer)
    pending.current = undefined
    setAim(cell)
  }
  function hover(cell: Cell): void {
    const timer = pending.current?.timer ?? setTimeout(() => aimAt(pending.current!.cell), HOVER_MS)
    pending.current = { cell, timer }
  }
  return { aim, aimAt, hover }
}
