import type { ReactElement } from 'react'
import type { Results } from '../../addons/scoreboard/scoreboard.js'
import { resultOfDay } from '../../model/counting.js'
import type { Mode } from '../../model/modes.js'
import { streakUpTo } from '../../model/results.js'
import type { OpenDay } from '../../state/days.js'
import { usePageWords } from '../../state/words.js'
import { formatDay } from '../../words/dates.js'
import { shareDaily } from './shareDaily.js'

/** The day on the board, and the way to another. */
export interface Days extends OpenDay {
  choose: (day: string) => void
}

interface DailyCardProps {
  mode: Mode
  days: Days
  results: Results
  practising: boolean
}

/** The day, the streak, the result that counted, and the other days that can be played. */
export function DailyCard({ mode, days, results, practising }: DailyCardProps): ReactElement {
  const words = usePageWords()
  const { day, today, choose } = days
  const { entries } = results
  const result = resultOfDay(entries, day)
  const streak = streakUpTo(entries, day)
  const unfinished = days.unfinished.filter(
    (other) => other !== today && !resultOfDay(entries, other),
  )
  return (
    <section className="card" aria-label={words.modes[mode.name].name}>
      <h2 className="label">
        <span>{formatDay(day, words.locale)}</span>
        {streak > 0 && <span className="streak">{words.streak(streak)}</span>}
      </h2>
      {day !== today && (
        <button className="button primary" onClick={() => choose(today)}>
          {words.playToday}
        </button>
      )}
      {result ? (
        <p className="result">{words.board.result(result.score, result.turns)}</p>
      ) : (
        <p>{day === today ? words.modes[mode.name].about : words.otherDay}</p>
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
