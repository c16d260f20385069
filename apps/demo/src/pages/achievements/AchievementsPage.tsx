import './achievements.css'
import { useEffect, type ReactElement } from 'react'
import {
  achievementGroups,
  achievementIds,
  figureOf,
  type AchievementId,
} from '../../model/achievements.js'
import { achievementWords, checkStored } from '../../state/achievements.js'
import { useNews } from '../../state/news.js'
import { scoreboard } from '../../state/player.js'
import { useProgress } from '../../state/progress.js'
import { BoardPicture } from '../../ui/BoardPicture.js'
import { Page } from '../../ui/layouts.js'
import { formatDate } from '../../words/dates.js'
import { pictures } from './pictures.js'

/** The words that load with this page. */
export const words = achievementWords

/** Every achievement, earned or not, with what it asks. */
export function AchievementsPage(): ReactElement {
  const { title, outOf, whatCounts, groups } = words.use()
  const { achievements } = useProgress()
  const news = useNews((state) => state.text)
  useEffect(() => void checkStored(scoreboard), [])
  // What has been seen here is no longer news.
  useEffect(() => useNews.setState({ text: undefined }), [news])
  const count = achievementIds.filter((id) => id in achievements).length

  return (
    <Page title={title} wide>
      <section className="card">
        <p className="result" aria-live="polite">
          {outOf(count, achievementIds.length)}
        </p>
        <div className="tally" aria-hidden>
          {achievementIds.map((id, i) => (
            <i key={id} data-earned={i < count} />
          ))}
        </div>
        <p className="small">{whatCounts}</p>
      </section>
      <div className="achievement-groups">
        {Object.entries(achievementGroups).map(([group, ids]) => (
          <section key={group} className="card">
            <h2 className="label">{groups[group as keyof typeof groups]}</h2>
            <ul className="achievements">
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
  const { each, earned, notEarned, locale } = words.use()
  const { name, asks } = each[id]
  return (
    <li data-earned={earnedAt !== undefined}>
      <BoardPicture board={pictures[id]} />
      <b>{name}</b>
      <span className="small">{asks(figureOf(id))}</span>
      {earnedAt === undefined ? (
        <span className="hidden">{notEarned}</span>
      ) : (
        <span className="earned">
          <span className="hidden">{earned}</span>
          <span>{formatDate(new Date(earnedAt), locale)}</span>
        </span>
      )}
    </li>
  )
}
