import type { ReactNode } from 'react'
import { dayOf } from '../model/days.js'
import { useGame, useProfile } from '../shell/context.js'
import { useToday } from '../shell/useToday.js'
import type { Visit } from '../shell/visit.js'
import { Link } from '../ui/Link.js'

/** The day that the player last played before this visit. For a newcomer it is the visit's own. */
function lastDayOf({ profile }: Visit): { day: string } {
  return { day: dayOf(new Date(profile.getState().playedAt || Date.now())) }
}

/** A quiet link to today's Daily, for a player who is back from an earlier day and has not begun it. */
export function DailySign(): ReactNode {
  const { words, visit } = useGame()
  const today = useToday()
  const isBack = visit.once(lastDayOf).day < today
  const isNew = useProfile(
    ({ loaded, results, unfinished }) =>
      isBack &&
      loaded &&
      ![results, unfinished].some((all) => all.some(({ day }) => day === today)),
  )
  return (
    isNew && (
      <Link className="lg-daily-sign" to="daily">
        {words.today.dailyIsOut}
      </Link>
    )
  )
}
