import type { LinesGameResult } from '@lines/react/profile'
import type { ReactElement } from 'react'
import { accuracyOf, commonestIn, movesToReview, trendOf } from '../model/accuracy.js'
import { useProfile, useWords } from '../shell/context.js'
import { Habit } from '../ui/Habit.js'
import { ScoreChart } from './ScoreChart.js'

/** Whether the player is getting better, by those of some games that they have reviewed. */
export function Accuracy({ entries }: { entries: LinesGameResult[] }): ReactElement {
  const words = useWords()
  const reviews = useProfile((state) => state.reviews)
  const reviewed = entries
    // Few of many games have a review, and `flatMap` is slow to drop the rest.
    .filter(({ documentId }) => documentId in reviews)
    .flatMap((entry) => {
      const tally = reviews[entry.documentId]
      return tally?.moves === movesToReview(entry)
        ? { tally, date: entry.date, score: accuracyOf(tally) }
        : []
    })
    .sort((a, b) => a.date - b.date)
  const trend = trendOf(reviewed.map(({ score }) => score))
  const cause = commonestIn(reviewed.map(({ tally }) => tally))
  const latest = reviewed.at(-1)
  const sentence = trend
    ? words.trends[trend.way](trend.from, trend.to)
    : latest && words.accuracyIs(latest.score)
  return (
    <section className="lg-card lg-accuracy">
      {trend ? (
        <ScoreChart entries={reviewed} title={words.accuracy} description={sentence} />
      ) : (
        <h2 className="lg-label">{words.accuracy}</h2>
      )}
      {sentence && <p className="lg-result">{sentence}</p>}
      <p className="lg-small">{words.aboutAccuracy(reviewed.length)}</p>
      {cause && <Habit cause={cause} />}
    </section>
  )
}
