import { isDay } from '../model/days.js'
import type { CalendarKind } from '../model/routes.js'
import { useProfile } from '../shell/context.js'

/** How a day was finished. A Daily has a `score`, and a puzzle may have been solved `unaided`. */
export interface FinishedDay {
  late: boolean
  score?: number
  unaided?: boolean
}

/** The days whose Daily has a result, or whose puzzle is solved. */
export function useFinishedDays(kind: CalendarKind): Map<string, FinishedDay> {
  const entries = useProfile((state) => state.results)
  const puzzles = useProfile((state) => state.puzzles)
  const finished = new Map<string, FinishedDay>()
  if (kind === 'puzzles') {
    for (const [name, { solved, onTime, unaided }] of Object.entries(puzzles))
      if (solved && isDay(name)) finished.set(name, { late: !onTime, unaided: Boolean(unaided) })
  } else
    for (const { day, late = false, score } of entries) if (day) finished.set(day, { late, score })
  return finished
}
