import type { ReactElement } from 'react'
import { Page } from '../../ui/layouts.js'

/** The page's frame. */
export function LessonPage(): ReactElement {
  return <Page title="Lesson">{null}</Page>
}
