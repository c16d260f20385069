import type { ReactElement } from 'react'
import { usePageWords } from '../../state/words.js'
import type { Entry } from '../../addons/scoreboard/entry.js'

// How many games the chart shows.
const RECENT = 20

/** Games played, the average, the longest line, and a chart of the latest scores. */
export function Stats({ entries }: { entries: Entry[] }): ReactElement {
  const words = usePageWords()
  const { number } = words.board
  const scores = [...entries]
    .sort((a, b) => a.date - b.date)
    .slice(-RECENT)
    .map((entry) => entry.score)
  const points = entries.reduce((sum, entry) => sum + entry.score, 0)
  const highest = Math.max(...scores)
  const figures = [
    [words.played, entries.length],
    [words.average, Math.round(points / entries.length) || 0],
    [words.longest, entries.reduce((most, entry) => Math.max(most, entry.longest), 0)],
  ] as const
  return (
    <section className="card">
      <dl className="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt className="label">{label}</dt>
            <dd>{number(value)}</dd>
          </div>
        ))}
      </dl>
      {scores.length > 0 && (
        <>
          <h2 className="label">{words.recent}</h2>
          <div
            className="bars"
            role="img"
            aria-label={`${words.recent}: ${scores.map(number).join('; ')}`}
          >
            {scores.map((score, i) => (
              <span
                key={i}
                title={number(score)}
                style={{ height: `${(100 * score) / highest}%` }}
              />
            ))}
          </div>
        </>
      )}
    </section>
  )
}
