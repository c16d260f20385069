import type { Cell, TurnEvent } from '@lines/core'
import { useMemo, useRef, type RefObject } from 'react'
import { useLatest, useLayoutEffect } from '../effects.js'
import { pieceIn } from '../elements.js'
import { clockOf, startRoll } from './animate.js'
import { beginsWith, moveIn, type ShownGame } from './shownGame.js'
import { rollOf } from './timeline.js'

/** How much of a turn was shown before the turn itself was there. */
export interface HeadStart {
  /** When its ball set off, by `clockOf` the grid. It may long since have arrived. */
  at: number
  /** Whether the host has heard of its move. */
  isTold: boolean
}

/** What a grid does with head starts. */
export interface HeadStarts {
  /** The head start of a game that is about to be played. */
  take: (game: ShownGame) => HeadStart
  /** Notes that the player has carried a ball to a cell, so that it need not roll there. */
  noteDrop: (cell: Cell) => void
}

/**
 * Rolls the ball of the `coming` game while the one before it is still on screen, which takes no
 * render, layout or paint. It remembers since when, so that the turn can take the roll over.
 */
export function useHeadStart(
  grid: RefObject<HTMLElement | null>,
  coming: ShownGame | undefined,
  speed: number,
): HeadStarts {
  const latest = useLatest({ coming, speed })
  const begun = useRef<{ events: readonly TurnEvent[]; at: number; isTold?: boolean }>(undefined)
  const droppedOn = useRef<Cell>(undefined)

  const way = coming?.events[0]?.type === 'move' && coming.events[0].path.join()
  useLayoutEffect(() => {
    const { coming, speed } = latest.current
    const [event] = coming?.events ?? []
    if (event?.type !== 'move') return undefined
    const piece = pieceIn(grid.current!, event.path[0]!)
    if (!piece) return undefined
    const roll = rollOf(event.path, speed)
    const isDropped = droppedOn.current === moveIn(event)!.to
    const at = clockOf(piece) - (isDropped ? roll.duration : 0)
    begun.current = { events: coming!.events, at }
    piece.dataset.acted = 'roll'
    return startRoll(piece, coming!.position.rules, roll, at)
  }, [way, grid, latest])
  // A drop that the same render did not take up has gone home.
  useLayoutEffect(() => void (droppedOn.current = undefined))

  return useMemo(
    () => ({
      noteDrop: (cell) => void (droppedOn.current = cell),
      take({ events, sent }) {
        const now = clockOf(grid.current!)
        const before = begun.current
        const { at = now, isTold = false } =
          before && beginsWith(events, moveIn(before.events[0])) ? before : {}
        // The host's answer will go on from here.
        begun.current = sent && { events, at, isTold: true }
        return { at, isTold }
      },
    }),
    [grid],
  )
}
