import type { Cell } from '@lines/core'
import { useRef, useState, type RefObject } from 'react'
import { useOnHide } from '../effects.js'
import { later } from '../timers.js'

// Too short to notice, and long enough to draw no path to a cell that a pointer only crosses or clicks.
const HOVER_MS = 40

/** The cell that is aimed at, and the two ways to change it. */
export interface Aim {
  /** The cell that the selected ball's path is drawn to or the tool is aimed at, or -1. */
  aim: Cell
  aimAt: (cell: Cell) => void
  /** Aims a moment later, at whichever cell is given last. */
  hover: (cell: Cell) => void
}

/** Where the player is about to send the selected ball, or to use a tool. */
export function useAim(grid: RefObject<Element | null>): Aim {
  const [aim, setAim] = useState(-1)
  const pending = useRef<{ cell: Cell; cancel: () => void }>(undefined)
  useOnHide(() => aimAt(-1))

  function aimAt(cell: Cell): void {
    pending.current?.cancel()
    pending.current = undefined
    setAim(cell)
  }
  function hover(cell: Cell): void {
    const cancel =
      pending.current?.cancel ?? later(grid.current, HOVER_MS, () => aimAt(pending.current!.cell))
    pending.current = { cell, cancel }
  }
  return { aim, aimAt, hover }
}
