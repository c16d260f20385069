import { useEffect, type ReactElement } from 'react'
import type { Mode } from '../../model/modes.js'
import { games } from '../../state/player.js'
import { changeSettings, useSettings } from '../../state/settings.js'
import { lazyPage } from '../../ui/lazyPage.js'
import { PlayView } from './PlayView.js'

const DailyPage = lazyPage(() => import('./DailyPage.js'), 'DailyPage')

/** A mode's page. Unless it is a side trip, it becomes the one that the bare address opens. */
export function PlayPage({ mode }: { mode: Mode }): ReactElement {
  useEffect(() => {
    if (mode.kept === 'each' && useSettings.getState().mode !== mode.address)
      changeSettings({ mode: mode.address })
  }, [mode])
  return mode.daily ? <DailyPage mode={mode} /> : <PlayView playing={games.of(mode)} />
}
