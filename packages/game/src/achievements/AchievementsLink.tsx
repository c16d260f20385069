import type { ReactElement } from 'react'
import { useProfile, useWords } from '../shell/context.js'
import { ButtonLink } from '../ui/buttons.js'
import { achievementIds } from './achievements.js'

/** Leads to the achievements, and says how many are earned. */
export function AchievementsLink(): ReactElement {
  const words = useWords().achievements
  const achievements = useProfile((state) => state.achievements)
  const earned = achievementIds.filter((id) => id in achievements)
  return (
    <ButtonLink to="achievements">
      {`${words.title}: ${words.outOf(earned.length, achievementIds.length)}`}
    </ButtonLink>
  )
}
