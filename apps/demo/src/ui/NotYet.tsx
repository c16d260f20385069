import { useState, type ReactElement, type ReactNode } from 'react'
import { useToday } from '../state/useToday.js'
import { usePageWords } from '../state/words.js'
import { formatDay } from '../words/dates.js'
import { Page } from './layouts.js'

/** Shows its children once a day has come. They then stay, even if the clock goes back. */
export function NotYet({ day, children }: { day: string; children: ReactElement }): ReactNode {
  const words = usePageWords()
  const today = useToday()
  const [hasCome, setHasCome] = useState(day <= today)
  if (day <= today && !hasCome) setHasCome(true)
  if (hasCome) return children
  return (
    <Page title={formatDay(day, words.locale)}>
      <section className="card">
        <p>{words.notYet}</p>
        <a className="button" href="#/calendar">
          {words.calendar}
        </a>
      </section>
    </Page>
  )
}
