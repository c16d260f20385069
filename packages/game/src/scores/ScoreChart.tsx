import { useMemo, type ReactElement } from 'react'
import { formatDate } from '../model/dates.js'
import { useWords } from '../shell/context.js'
import { plotOf, type Dated } from './plot.js'

const TWO_DAYS = 2 * 86_400_000
// With more games than this, the dots are small and faint, so that the trend stands out.
const CROWD = 150

interface ScoreChartProps {
  entries: readonly Dated[]
  /** What the entries measure, and what they come to in words, if they are not scores. */
  title?: string
  description?: string | undefined
}

/** A dot for each game at its date, and a line for the trend. It needs one game or more. */
export function ScoreChart({ entries, title, description }: ScoreChartProps): ReactElement {
  const { achievements, board, locale } = useWords()
  const { chart } = achievements
  const { first, last, best, top, dots, trend } = useMemo(() => plotOf(entries), [entries])
  const isBrief = last - first < TWO_DAYS

  function nameOf(time: number): string {
    const day = formatDate(time, locale, [first, last])
    if (!isBrief) return day
    return `${day}, ${new Date(time).toLocaleTimeString(locale, { timeStyle: 'short' })}`
  }
  const inFull = (time: number): string =>
    new Date(time).toLocaleDateString(locale, { dateStyle: 'long' })
  const times = isBrief ? [first, last] : [first, (first + last) / 2, last]
  const period = [...new Set([first, last].map(inFull))].join(' – ')
  const summary = [
    chart.summary(entries.length, period, best),
    ...(trend.length ? [chart.change(trend[0]!.score, trend.at(-1)!.score)] : []),
  ].join(' ')

  return (
    <>
      <h2 className="lg-label">
        <span>{title ?? chart.title}</span>
        {trend.length > 0 && (
          <span className="lg-trend-key" aria-hidden>
            {chart.trend}
          </span>
        )}
      </h2>
      <div className="lg-score-chart" role="img" aria-label={description ?? summary}>
        <div className="lg-score-axis">
          {[top, top / 2, 0].map((score) => (
            <span key={score}>{board.number(score)}</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path className="lg-rules" d="M0 0h100M0 50h100M0 100h100" />
          <path
            className="lg-dots"
            data-crowded={entries.length > CROWD || undefined}
            d={dots.map((point) => `M${point.join(' ')}h.01`).join('')}
          />
          <polyline points={trend.map(({ at }) => at.join()).join(' ')} />
        </svg>
        <div className="lg-date-axis">
          {[...new Set(times.map(nameOf))].map((name) => (
            <span key={name}>{name}</span>
          ))}
        </div>
      </div>
    </>
  )
}
