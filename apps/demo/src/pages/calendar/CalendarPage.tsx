import './calendar.css'
import { useState, type CSSProperties, type ReactElement } from 'react'
import { addMonths, daysOfMonth } from '../../model/calendar.js'
import { streakOf } from '../../model/days.js'
import type { CalendarKind } from '../../model/routes.js'
import { usePuzzleWords } from '../../state/puzzleWords.js'
import { useToday } from '../../state/useToday.js'
import { Choice } from '../../ui/fields.js'
import { Icon } from '../../ui/Icon.js'
import { Page } from '../../ui/layouts.js'
import { formatDay } from '../../words/dates.js'
import { useFinishedDays } from './useFinishedDays.js'

export { puzzleWords as words } from '../../state/puzzleWords.js'

// Any seven days from a Monday.
const WEEK = daysOfMonth('2027-02').days.slice(0, 7)

/** A month of Dailies or of daily puzzles. Each day that has come opens its own. */
export function CalendarPage(props: { kind: CalendarKind; month?: string }): ReactElement {
  const words = usePuzzleWords()
  const today = useToday()
  const [{ kind, month }, setShown] = useState({
    ...props,
    month: props.month ?? today.slice(0, 7),
  })
  const finished = useFinishedDays(kind)
  const onTime = [...finished].flatMap(([day, { late }]) => (late ? [] : day))
  const streak = streakOf(new Set(onTime), today)
  const { days, offset } = daysOfMonth(month)
  const format = (day: string, options: Intl.DateTimeFormatOptions): string =>
    new Date(day).toLocaleDateString(words.locale, { ...options, timeZone: 'UTC' })

  function show(shown: { kind: CalendarKind; month: string }): void {
    setShown(shown)
    // Not a navigation, which would take the focus, but Back still returns to this month.
    history.replaceState(null, '', `#/calendar/${shown.kind}/${shown.month}`)
  }

  function drawDay(day: string): ReactElement {
    const number = <span>{Number(day.slice(8))}</span>
    if (day > today) return number
    const done = finished.get(day)
    const state = done && (done.late ? 'late' : 'onTime')
    const result = done?.score === undefined ? undefined : `${words.board.score} ${done.score}`
    const label = [formatDay(day, words.locale), state && words.finishedDay[state], result]
    return (
      <a
        href={`#/${kind === 'puzzles' ? 'puzzle' : kind}/${day}`}
        aria-label={label.filter(Boolean).join(', ')}
        aria-current={day === today ? 'date' : undefined}
        data-finished={state}
      >
        {number}
        {done?.score !== undefined && <small>{words.board.number(done.score)}</small>}
        {done && done.score === undefined && <Icon name={done.unaided ? 'star' : 'tick'} />}
      </a>
    )
  }

  return (
    <Page title={words.calendar}>
      <section className="card calendar">
        <Choice
          label={words.show}
          options={['daily', 'puzzles']}
          value={kind}
          nameOf={(each) => (each === 'puzzles' ? words.dailyPuzzle : words.modes[each].name)}
          onChange={(kind) => show({ kind, month })}
        />
        <div className="month">
          <button
            className="icon-button"
            aria-label={words.earlierMonth}
            onClick={() => show({ kind, month: addMonths(month, -1) })}
          >
            <Icon name="back" />
          </button>
          <h2 aria-live="polite">{format(days[0]!, { month: 'long', year: 'numeric' })}</h2>
          <button
            className="icon-button"
            aria-label={words.laterMonth}
            disabled={month >= today.slice(0, 7)}
            onClick={() => show({ kind, month: addMonths(month, 1) })}
          >
            <Icon name="forward" />
          </button>
        </div>
        <div className="week label" aria-hidden>
          {WEEK.map((day) => (
            <span key={day}>{format(day, { weekday: 'short' })}</span>
          ))}
        </div>
        <ol className="week" style={{ '--first': offset + 1 } as CSSProperties}>
          {days.map((day) => (
            <li key={day}>{drawDay(day)}</li>
          ))}
        </ol>
        <p className="legend small">
          <span data-finished="onTime" />
          <span>{words.finishedDay.onTime}</span>
          <span data-finished="late" />
          <span>{words.finishedDay.late}</span>
          {streak > 0 && <b className="streak">{words.streak(streak)}</b>}
        </p>
        <p className="small">{words.aboutCalendar}</p>
      </section>
    </Page>
  )
}
