import { LinesBall } from '@lines/react'
import type { ReactElement } from 'react'
import { formatDay } from '../model/dates.js'
import { dayBefore, streakOf } from '../model/days.js'
import { daysOnTime } from '../model/results.js'
import { useGame, useProfile } from '../shell/context.js'

const WEEK = 7

/** The streak, and the last seven days as a row of cells with a ball on each that was played. */
export function Streak({ today }: { today: string }): ReactElement {
  const { words, looks } = useGame()
  const results = useProfile(({ loaded, results }) => (loaded ? results : undefined))
  const played = daysOnTime(results ?? [])
  const streak = streakOf(played, today)
  const week = [today]
  while (week.length < WEEK) week.unshift(dayBefore(week[0]!))
  const next = played.has(today) ? words.today.seeYou : words.today.keepStreak
  return (
    <section className="lg-card lg-streak-card" data-known={results !== undefined}>
      <p>
        <b className="lg-streak">{streak ? words.streak(streak) : words.today.noStreak}</b>
        <span className="lg-small">{streak ? next : words.today.startStreak}</span>
      </p>
      <div aria-hidden>
        {week.map((day) => (
          <span key={day} data-today={day === today}>
            <i>
              {played.has(day) && (
                <LinesBall color="orange" symbols={false} renderBall={looks.renderBall} />
              )}
            </i>
            <span>{formatDay(day, words.locale, { weekday: 'narrow' })}</span>
          </span>
        ))}
      </div>
    </section>
  )
}
