import type { Move, Position, PublicGame } from '@lines/core'
import { useEffect, useState } from 'react'
import { useGame } from '../shell/context.js'
import { imagine, stillOf } from '../model/imagine.js'

// At speed 1, in milliseconds: a look at the start, and then each move with time to take it in.
const FIRST_WAIT = 450
const WAIT = 1300

/** Some moves that play on the board by themselves. */
export interface Showing {
  game: PublicGame
  /** The move that comes next, if one does. */
  next: Move | undefined
  hasBegun: boolean
}

/** Plays moves from a position, one after another, and stays on the last. */
export function useShowing(): {
  showing?: Showing
  show: (start: Position, moves: Move[]) => void
  hide: () => void
} {
  const { looks, paused } = useGame()
  const [line, setLine] = useState<{ frames: PublicGame[]; moves: Move[]; at: number }>()
  const speed = looks.speed! > 0 ? looks.speed! : 1
  useEffect(() => {
    if (!line || paused || line.at === line.frames.length - 1) return undefined
    const wait = (line.at ? WAIT : FIRST_WAIT) / speed
    const timer = setTimeout(() => setLine({ ...line, at: line.at + 1 }), wait)
    return () => clearTimeout(timer)
  }, [line, paused, speed])
  return {
    showing: line && {
      game: line.frames[line.at]!,
      next: line.moves[line.at],
      hasBegun: line.at > 0,
    },
    show: (start, moves) =>
      setLine({ frames: [stillOf(start), ...imagine(start, moves)], moves, at: 0 }),
    hide: () => setLine(undefined),
  }
}
