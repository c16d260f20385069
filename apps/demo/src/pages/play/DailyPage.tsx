import { useLayoutEffect, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { onDay, type Mode } from '../../model/modes.js'
import { createDayChooser, type DayChooser } from '../../state/days.js'
import { games } from '../../state/player.js'
import { useToday } from '../../state/useToday.js'
import { NotYet } from '../../ui/NotYet.js'
import { DailyCard, type Days } from './DailyCard.js'
import { PlayView } from './PlayView.js'

// Kept for the whole visit, so that the day on the board stays while another page is open.
const choosers = new Map<string, DayChooser>()

function dayChooserOf(mode: Mode): DayChooser {
  if (!choosers.has(mode.path)) choosers.set(mode.path, createDayChooser(mode, games))
  return choosers.get(mode.path)!
}

/** A daily mode: on the day that its address names, or else on the day that is open. */
export function DailyPage({ mode }: { mode: Mode }): ReactElement {
  const today = useToday()
  const { day } = mode
  if (day === undefined) return <OpenDay {...{ mode, today }} />

  function choose(chosen: string): void {
    dayChooserOf(mode).choose(chosen)
    location.assign(`#/${mode.path}`)
  }
  return (
    <NotYet day={day}>
      <Day mode={mode} days={{ day, today, unfinished: [], choose }} />
    </NotYet>
  )
}

function OpenDay({ mode, today }: { mode: Mode; today: string }): ReactElement | undefined {
  const chooser = dayChooserOf(mode)
  const { open } = useStore(chooser)
  useLayoutEffect(() => chooser.update(), [chooser, today])
  return open && <Day key={open.day} mode={mode} days={{ ...open, choose: chooser.choose }} />
}

function Day({ mode, days }: { mode: Mode; days: Days }): ReactElement {
  const { day, today, choose } = days
  return (
    <PlayView
      playing={games.of(onDay(mode, day))}
      onPlayToday={day === today ? undefined : () => choose(today)}
      renderCard={(standing) => <DailyCard {...{ mode, days, standing }} />}
    />
  )
}
