import { useLayoutEffect, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { dayOf } from '../../model/days.js'
import { onDay, type Mode } from '../../model/modes.js'
import { createDayChooser, type DayChooser } from '../../state/days.js'
import { games } from '../../state/player.js'
import { DailyCard } from './DailyCard.js'
import { PlayView } from './PlayView.js'

// Kept for the whole visit, so that the day on the board stays while another page is open.
const choosers = new Map<string, DayChooser>()

function dayChooserOf(mode: Mode): DayChooser {
  if (!choosers.has(mode.path)) choosers.set(mode.path, createDayChooser(mode, games))
  return choosers.get(mode.path)!
}

/** A daily mode, on the day that is open. */
export function DailyPage({ mode }: { mode: Mode }): ReactElement | undefined {
  const chooser = dayChooserOf(mode)
  const { open } = useStore(chooser)

  useLayoutEffect(() => {
    chooser.update()
    // No event tells of midnight, or of a change of clock or zone.
    function watchClock(): void {
      if (dayOf(new Date()) !== chooser.getState().open?.today) chooser.update()
    }
    const timer = setInterval(watchClock, 1000)
    document.addEventListener('visibilitychange', watchClock)
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', watchClock)
    }
  }, [chooser])

  return (
    open && (
      <PlayView
        key={open.day}
        playing={games.of(onDay(mode, open.day))}
        onPlayToday={open.day === open.today ? undefined : () => chooser.choose(open.today)}
        renderCard={({ results, live }) =>
          results && (
            <DailyCard
              {...{ mode, results }}
              days={{ ...open, choose: chooser.choose }}
              practising={!live}
            />
          )
        }
      />
    )
  )
}
