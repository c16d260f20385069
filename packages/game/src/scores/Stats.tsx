import type { LinesGameResult } from '@lines/react/profile'
import type { ReactElement } from 'react'
import { useWords } from '../shell/context.js'
import { ScoreChart } from './ScoreChart.js'

/** Games played, the average, the longest line, and a chart of the scores. */
export function Stats({ entries }: { entries: LinesGameResult[] }): ReactElement {
  const words = useWords()
  const points = entries.reduce((sum, entry) => sum + entry.score, 0)
  const figures = [
    [words.played, entries.length],
    [words.average, Math.round(points / entries.length) || 0],
    [words.longest, entries.reduce((most, entry) => Math.max(most, entry.longest), 0)],
  ] as const
  return (
    <section className="lg-card">
      <dl className="lg-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt className="lg-label">{label}</dt>
            <dd>{words.board.number(value)}</dd>
          </div>
        ))}
      </dl>
      {entries.length > 0 && <ScoreChart entries={entries} />}
    </section>
  )
}
