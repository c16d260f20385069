import { toolTargets, type Cell, type PublicPosition, type Tool } from '@lines/core'
import { useState, type RefObject } from 'react'
import { useChange } from '../effects.js'
import type { Aim } from './useAim.js'

/** What a grid asks of a player who has a tool in hand. Each time is a new object. */
export interface Prompt {
  readonly says: 'aimTool' | 'confirmTool' | 'noTarget'
  /** The cell that it is about, or -1. */
  readonly cell: Cell
}

/** The two steps of using a tool: to show what it will remove, and to confirm that. */
export interface ToolAim {
  prompt: Prompt | undefined
  /** Takes a pick for the first step, unless its targets are on show, or a mouse has had the chance to show them. */
  takesPick: (cell: Cell, isMouse: boolean) => boolean
}

/** Leads the player from a tool's button to the cell to use it on. */
export function useToolAim(
  grid: RefObject<HTMLElement | null>,
  position: PublicPosition,
  tool: Tool | undefined,
  { aim, aimAt }: Aim,
): ToolAim {
  const [prompt, setPrompt] = useState<Prompt>()
  useChange(tool, () => {
    aimAt(-1)
    setPrompt(tool && { says: 'aimTool', cell: -1 })
    // The button is elsewhere, and the keys must go on from it.
    if (tool) grid.current!.focus({ preventScroll: true })
  })
  return {
    prompt: tool && prompt,
    takesPick(cell, isMouse) {
      if (!tool) return false
      const hits = toolTargets(position, tool, cell).length > 0
      const isConfirmed = isMouse || aim === cell
      if (!hits || !isConfirmed) setPrompt({ says: hits ? 'confirmTool' : 'noTarget', cell })
      if (!isConfirmed) aimAt(cell)
      return !isConfirmed
    },
  }
}
