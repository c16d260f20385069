import type { ReactElement } from 'react'
import { formatMinutes } from '../model/dates.js'
import { useWords } from '../shell/context.js'
import { useMinutesToMidnight } from '../shell/useToday.js'

/** The time until the next Daily. */
export function NextDaily(): ReactElement {
  const words = useWords()
  const time = formatMinutes(useMinutesToMidnight(), words.locale)
  return <span className="lg-next-daily">{words.today.nextDaily(time)}</span>
}
