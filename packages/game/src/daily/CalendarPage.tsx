import { type CSSProperties, type ReactElement } from 'react'
import { formatDay } from '../model/dates.js'
import { streakOf } from '../model/days.js'
import type { CalendarKind } from '../model/routes.js'
import { useGame } from '../shell/context.js'
import { useToday } from '../shell/useToday.js'
import { Choice } from '../ui/fields.js'
import { Icon } from '../ui/Icon.js'
import { Page } from '../ui/layouts.js'
import { Link } from '../ui/Link.js'
import { addMonths, daysOfMonth } from './calendar.js'
import { useDaysUnderWay } from './useDaysUnderWay.js'
import { useFinishedDays } from './useFinishedDays.js'

// Any seven days from a Monday.
const WEEK = daysOfMonth('2027-02').days.slice(0, 7)

/** A month of Dailies or of daily puzzles. Each day that has come opens its own. */
export function CalendarPage(props: { kind: CalendarKind; month?: string }): ReactElement {
  const { words, offer, step } = useGame()
  const today = useToday()
  const { kind, month = today.slice(0, 7) } = props
  const finished = useFinishedDays(kind)
  const isBegun = useDaysUnderWay(kind)
  const onTime = [...finished].flatMap(([day, { late }]) => (late ? [] : day))
  const streak = streakOf(new Set(onTime), today)
  const { days, offset } = daysOfMonth(month)
  const format = (day: string, options: Intl.DateTimeFormatOptions): string =>
    new Date(day).toLocaleDateString(words.locale, { ...options, timeZone: 'UTC' })

  function show(shown: { kind: CalendarKind; month: string }): void {
    step(`calendar/${shown.kind}/${shown.month}`)
  }

  function drawDay(day: string): ReactElement {
    const number = <span>{Number(day.slice(8))}</span>
    if (day > today) return number
    const done = finished.get(day)
    const state = done && (done.late ? 'late' : 'onTime')
    const result = done?.score === undefined ? undefined : `${words.board.score} ${done.score}`
    const isUnderWay = !done && isBegun(day)
    const standing = state ? words.finishedDay[state] : isUnderWay && words.inProgress
    const label = [formatDay(day, words.locale), standing, result]
    return (
      <Link
        to={`${kind === 'puzzles' ? 'puzzle' : kind}/${day}`}
        aria-label={label.filter(Boolean).join(', ')}
        aria-current={day === today ? 'date' : undefined}
        data-finished={state}
        data-under-way={isUnderWay || undefined}
      >
        {number}
        {done?.score !== undefined && <small>{words.board.number(done.score)}</small>}
        {done && done.score === undefined && <Icon name={done.unaided ? 'star' : 'tick'} />}
      </Link>
    )
  }

  return (
    <Page title={words.calendar}>
      <section className="lg-card lg-calendar">
        {offer.has('daily') && offer.has('puzzle') && (
          <Choice
            label={words.show}
            options={['daily', 'puzzles']}
            value={kind}
            nameOf={(each) => (each === 'puzzles' ? words.dailyPuzzle : words.modes[each].name)}
            onChange={(kind) => show({ kind, month })}
          />
        )}
        <div className="lg-month">
          <button
            type="button"
            className="lg-icon-button"
            aria-label={words.earlierMonth}
            onClick={() => show({ kind, month: addMonths(month, -1) })}
          >
            <Icon name="back" />
          </button>
          <h2 aria-live="polite">{format(days[0]!, { month: 'long', year: 'numeric' })}</h2>
          <button
            type="button"
            className="lg-icon-button"
            aria-label={words.laterMonth}
            disabled={month >= today.slice(0, 7)}
            onClick={() => show({ kind, month: addMonths(month, 1) })}
          >
            <Icon name="forward" />
          </button>
        </div>
        <div className="lg-week lg-label" aria-hidden>
          {WEEK.map((day) => (
            <span key={day}>{format(day, { weekday: 'short' })}</span>
          ))}
        </div>
        <ol className="lg-week" style={{ '--_first': offset + 1 } as CSSProperties}>
          {days.map((day) => (
            <li key={day}>{drawDay(day)}</li>
          ))}
        </ol>
        <p className="lg-legend lg-small">
          <span>
            <span data-finished="onTime" />
            <span>{words.finishedDay.onTime}</span>
          </span>
          <span>
            <span data-finished="late" />
            <span>{words.finishedDay.late}</span>
          </span>
          <span>
            <span data-under-way />
            <span>{words.inProgress}</span>
          </span>
          {streak > 0 && <b className="lg-streak">{words.streak(streak)}</b>}
        </p>
        <p className="lg-small">{words.aboutCalendar}</p>
      </section>
    </Page>
  )
}
