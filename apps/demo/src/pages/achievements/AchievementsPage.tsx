import type { ReactElement } from 'react'
import { Page } from '../../ui/layouts.js'

/** The page's frame. */
export function AchievementsPage(): ReactElement {
  return <Page title="Achievements">{null}</Page>
}
