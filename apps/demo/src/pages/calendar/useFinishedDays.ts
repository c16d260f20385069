import { useLinesScores } from '@lines/react/scoreboard'
import { isDay } from '../../model/days.js'
import type { CalendarKind } from '../../model/routes.js'
import { scoreboard } from '../../state/player.js'
import { useProgress } from '../../state/progress.js'

/** How a day was finished. A Daily has a `score`, and a puzzle may have been solved `unaided`. */
export interface FinishedDay {
  late: boolean
  score?: number
  unaided?: boolean
}

/** The days whose Daily has a result, or whose puzzle is solved. */
export function useFinishedDays(kind: CalendarKind): Map<string, FinishedDay> {
  const entries = useLinesScores(scoreboard, { daily: true })?.entries ?? []
  const { puzzles } = useProgress()
  const finished = new Map<string, FinishedDay>()
  if (kind === 'puzzles') {
    for (const [name, { solved, onTime, unaided }] of Object.entries(puzzles))
      if (solved && isDay(name)) finished.set(name, { late: !onTime, unaided })
  } else
    for (const { day, late = false, score } of entries) if (day) finished.set(day, { late, score })
  return finished
}
