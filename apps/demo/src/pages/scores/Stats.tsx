import type { ReactElement } from 'react'
import { useWords } from '../../state/words.js'
import type { Standings } from '../../addons/scoreboard/standings.js'

/** Games played, the average, the longest line, and a chart of the latest scores. */
export function Stats({ standings: { totals, recent } }: { standings: Standings }): ReactElement {
  const words = useWords()
  const { number } = words.board
  const scores = recent.map((entry) => entry.score).reverse()
  const highest = Math.max(...scores)
  const figures = [
    [words.played, totals.games],
    [words.average, Math.round(totals.points / totals.games) || 0],
    [words.longest, totals.longest],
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
