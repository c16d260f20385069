import { useState, type ReactElement, type ReactNode } from 'react'
import { formatDay } from '../model/dates.js'
import { useProfile, useWords } from '../shell/context.js'
import { useToday } from '../shell/useToday.js'
import { ButtonLink } from './buttons.js'
import { Page } from './layouts.js'

/** Shows its children once a day has come, or its game was begun. They then stay, even if the clock goes back. */
export function NotYet({ day, children }: { day: string; children: ReactElement }): ReactNode {
  const words = useWords()
  const today = useToday()
  const isBegun = useProfile(({ unfinished }) => unfinished.some((game) => game.day === day))
  const [hasCome, setHasCome] = useState(day <= today || isBegun)
  if (day <= today && !hasCome) setHasCome(true)
  if (hasCome) return children
  return (
    <Page title={formatDay(day, words.locale)}>
      <section className="lg-card">
        <p>{words.notYet}</p>
        <ButtonLink to="calendar">{words.calendar}</ButtonLink>
      </section>
    </Page>
  )
}
