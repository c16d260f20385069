import {
  lazy,
  Suspense,
  useDeferredValue,
  useMemo,
  useSyncExternalStore,
  type ReactElement,
} from 'react'
import { PlayView } from './play/PlayView.js'
import { parseRoute, type Route } from './route.js'
import { useSettings } from './settings/settings.js'
import { Boundary } from './shell/Boundary.js'
import { NoticeBar } from './shell/NoticeBar.js'

const ModesView = lazy(async () => ({ default: (await import('./modes/ModesView.js')).ModesView }))
const CustomView = lazy(async () => ({
  default: (await import('./modes/CustomView.js')).CustomView,
}))
const SettingsView = lazy(async () => ({
  default: (await import('./settings/SettingsView.js')).SettingsView,
}))
const ScoresView = lazy(async () => ({
  default: (await import('./scoreboard/ScoresView.js')).ScoresView,
}))
const ReplayView = lazy(async () => ({
  default: (await import('./watch/ReplayView.js')).ReplayView,
}))
const OpenView = lazy(async () => ({ default: (await import('./watch/OpenView.js')).OpenView }))
const CoachView = lazy(async () => ({ default: (await import('./coach/CoachView.js')).CoachView }))
const ReviewView = lazy(async () => ({
  default: (await import('./coach/ReviewView.js')).ReviewView,
}))

/** The view that the address names. */
export function App(): ReactElement {
  // Deferred, so that the old view stays while the next one's code loads.
  const hash = useDeferredValue(useSyncExternalStore(followAddress, () => location.hash))
  const route = useMemo(() => parseRoute(hash.slice(1)), [hash])
  return (
    <>
      <Boundary hash={hash}>
        <Suspense>{hash.length > 2 && <View key={hash} route={route} />}</Suspense>
      </Boundary>
      <NoticeBar />
    </>
  )
}

/** Turns an address that names no view into that of the mode last played, leaving no step for Back. */
export function completeAddress(): void {
  if (location.hash.length > 2) return
  const last = parseRoute(useSettings.getState().mode)
  history.replaceState(null, '', `#/${last.view === 'play' ? last.mode.path : 'standard'}`)
}

function followAddress(onChange: () => void): () => void {
  const listener = (): void => {
    completeAddress()
    onChange()
  }
  addEventListener('hashchange', listener)
  return () => removeEventListener('hashchange', listener)
}

function View({ route }: { route: Route }): ReactElement {
  switch (route.view) {
    case 'play':
      return <PlayView mode={route.mode} />
    case 'modes':
      return <ModesView />
    case 'custom':
      return <CustomView />
    case 'settings':
      return <SettingsView />
    case 'scores':
      return <ScoresView rules={route.rules} />
    case 'game':
    case 'watch':
      return <ReplayView whole={route.game} invited={route.view === 'game'} />
    case 'coach':
      return <CoachView rules={route.rules} />
    case 'review':
      return <ReviewView whole={route.game} />
    case 'open':
      return <OpenView />
    case 'problem':
      return <OpenView problem={route.problem} />
  }
}
