import { useEffect, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { formatDate } from '../model/dates.js'
import { useProfile, useWords, useGame } from '../shell/context.js'
import { BoardPicture } from '../ui/BoardPicture.js'
import { Page } from '../ui/layouts.js'
import { achievementGroups, achievementIds, figureOf, type AchievementId } from './achievements.js'
import { awardsOf } from './award.js'
import { pictures } from './pictures.js'

/** Every achievement, earned or not, with what it asks. */
export function AchievementsPage(): ReactElement {
  const { words, visit } = useGame()
  const { title, outOf, whatCounts, groups } = words.achievements
  const achievements = useProfile((state) => state.achievements)
  const news = useStore(visit.told, (told) => told.news)
  useEffect(() => visit.once(awardsOf).check(), [visit])
  // What has been seen here is no longer news.
  useEffect(() => visit.told.setState({ news: undefined }), [visit, news])
  const count = achievementIds.filter((id) => id in achievements).length

  return (
    <Page title={title} wide>
      <section className="lg-card">
        <p className="lg-result" aria-live="polite">
          {outOf(count, achievementIds.length)}
        </p>
        <div className="lg-tally" aria-hidden>
          {achievementIds.map((id, i) => (
            <i key={id} data-earned={i < count} />
          ))}
        </div>
        <p className="lg-small">{whatCounts}</p>
      </section>
      <div className="lg-achievement-groups">
        {Object.entries(achievementGroups).map(([group, ids]) => (
          <section key={group} className="lg-card">
            <h2 className="lg-label">{groups[group as keyof typeof groups]}</h2>
            <ul className="lg-achievements">
              {ids.map((id) => (
                <Achievement key={id} id={id} earnedAt={achievements[id]} />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Page>
  )
}

function Achievement({ id, earnedAt }: { id: AchievementId; earnedAt?: number }): ReactElement {
  const { achievements, locale } = useWords()
  const { each, earned, notEarned } = achievements
  const { name, asks } = each[id]
  return (
    <li data-earned={earnedAt !== undefined}>
      <BoardPicture board={pictures[id]} />
      <b>{name}</b>
      <span className="lg-small">{asks(figureOf(id))}</span>
      {earnedAt === undefined ? (
        <span className="lg-hidden">{notEarned}</span>
      ) : (
        <span className="lg-earned">
          <span className="lg-hidden">{earned}</span>
          <span>{formatDate(earnedAt, locale)}</span>
        </span>
      )}
    </li>
  )
}
