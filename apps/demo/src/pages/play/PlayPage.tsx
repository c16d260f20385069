import { useEffect, useLayoutEffect, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { dayOf } from '../../model/days.js'
import { onDay, type Mode } from '../../model/modes.js'
import { dayChooserOf, games } from '../../state/player.js'
import { changeSettings, useSettings } from '../../state/settings.js'
import { PlayView } from './PlayView.js'

/** A mode's page. It becomes the one that the bare address opens. */
export function PlayPage({ mode }: { mode: Mode }): ReactElement {
  useEffect(() => {
    if (useSettings.getState().mode !== mode.address) changeSettings({ mode: mode.address })
  }, [mode])
  return mode.daily ? <DailyPage mode={mode} /> : <PlayView playing={games.of(mode)} />
}

function DailyPage({ mode }: { mode: Mode }): ReactElement | undefined {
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
        days={{ ...open, choose: chooser.choose }}
      />
    )
  )
}
