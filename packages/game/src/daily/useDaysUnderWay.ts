import { useEffect, useState } from 'react'
import type { CalendarKind } from '../model/routes.js'
import { useProfile } from '../shell/context.js'

type Puzzles = typeof import('@lines/puzzles')

/** Tells whether a day's Daily, or its puzzle, has been begun and not finished. */
export function useDaysUnderWay(kind: CalendarKind): (day: string) => boolean {
  const unfinished = useProfile((state) => state.unfinished).filter(({ left }) => !left)
  const boards = unfinished.flatMap(({ mode, board }) => (mode === 'puzzle' && board) || [])

  // A saved puzzle is known by its board. The puzzles are large, so they load only if there is one.
  const needsPuzzles = kind === 'puzzles' && boards.length > 0
  const [puzzles, setPuzzles] = useState<Puzzles>()
  useEffect(() => {
    if (needsPuzzles) import('@lines/puzzles').then(setPuzzles, () => undefined)
  }, [needsPuzzles])

  return (day) =>
    kind === 'daily'
      ? unfinished.some((game) => game.day === day)
      : boards.includes(puzzles?.dailyPuzzle(day).options.board?.replaceAll('/', '\n') ?? '')
}
