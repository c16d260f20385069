import type { ReactElement } from 'react'
import { resultOfDay } from '../../model/counting.js'
import type { Mode } from '../../model/modes.js'
import { streakUpTo } from '../../model/results.js'
import type { OpenDay } from '../../state/days.js'
import { usePageWords } from '../../state/words.js'
import { formatDay } from '../../words/dates.js'
import { shareDaily } from './shareDaily.js'
import type { Standing } from './useStanding.js'

/** The day on the board, and the way to another. */
export interface Days extends OpenDay {
  choose: (day: string) => void
}

interface DailyCardProps {
  mode: Mode
  days: Days
  standing: Standing
}

/** The day, the streak, the result that counted, and the other days that can be played. */
export function DailyCard({ mode, days, standing }: DailyCardProps): ReactElement | undefined {
  const words = usePageWords()
  const { results, live, game } = standing
  if (!results) return undefined

  const { day, today, choose } = days
  const practising = !live
  const { entries } = results
  const result = resultOfDay(entries, day)
  const isLate = result ? result.late : standing.late || (day < today && !game.moves.length)
  const streak = isLate ? 0 : streakUpTo(entries, day)
  const aboutDay = day === today ? words.modes[mode.name].about : words.otherDay
  const unfinished = days.unfinished.filter(
    (other) => other !== today && !resultOfDay(entries, other),
  )
  return (
    <section className="card" aria-label={words.modes[mode.name].name}>
      <h2 className="label">
        <span>{formatDay(day, words.locale)}</span>
        {streak > 0 && <span className="streak">{words.streak(streak)}</span>}
        <a href="#/calendar">{words.calendar}</a>
      </h2>
      {day !== today && (
        <button className="button primary" onClick={() => choose(today)}>
          {words.playToday}
        </button>
      )}
      {result ? (
        <p className="result">{words.board.result(result.score, result.turns)}</p>
      ) : (
        <p>{isLate ? words.lateDay : aboutDay}</p>
      )}
      {practising && <p className="small">{words.modes.practice.about}</p>}
      {!practising && !!results.error && <p className="small">{words.countsIfFirst}</p>}
      {result && (
        <button className="button" onClick={() => void shareDaily(mode, result, streak)}>
          {words.share}
        </button>
      )}
      {unfinished.map((other) => (
        <button key={other} className="button" onClick={() => choose(other)}>
          {words.finishDay(formatDay(other, words.locale))}
        </button>
      ))}
    </section>
  )
}
