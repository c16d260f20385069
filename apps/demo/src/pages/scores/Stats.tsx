import type { LinesEntry } from '@lines/react/scoreboard'
import type { ReactElement } from 'react'
import { usePageWords } from '../../state/words.js'
import { ScoreChart } from './ScoreChart.js'

/** Games played, the average, the longest line, and a chart of the scores. */
export function Stats({ entries }: { entries: LinesEntry[] }): ReactElement {
  const words = usePageWords()
  const points = entries.reduce((sum, entry) => sum + entry.score, 0)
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
            <dd>{words.board.number(value)}</dd>
          </div>
        ))}
      </dl>
      {entries.length > 0 && <ScoreChart entries={entries} />}
    </section>
  )
}
