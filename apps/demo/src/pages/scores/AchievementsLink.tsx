import type { ReactElement } from 'react'
import { achievementIds } from '../../model/achievements.js'
import { achievementWords } from '../../state/achievements.js'
import { useProgress } from '../../state/progress.js'

/** Leads to the achievements, and says how many are earned. */
export function AchievementsLink(): ReactElement {
  const words = achievementWords.use()
  const { achievements } = useProgress()
  const earned = achievementIds.filter((id) => id in achievements)
  return (
    <a className="button" href="#/achievements">
      {`${words.title}: ${words.outOf(earned.length, achievementIds.length)}`}
    </a>
  )
}
