import { Suspense, useDeferredValue, useMemo, useSyncExternalStore, type ReactElement } from 'react'
import { PlayPage } from './pages/play/PlayPage.js'
import { readyModes } from './model/modes.js'
import { modeAt, parseRoute, type Route } from './model/routes.js'
import { useSettings } from './state/settings.js'
import { Boundary } from './ui/Boundary.js'
import { lazyPage } from './ui/lazyPage.js'
import { NoticeBar } from './ui/NoticeBar.js'

const ModesPage = lazyPage(() => import('./pages/modes/ModesPage.js'), 'ModesPage')
const CustomPage = lazyPage(() => import('./pages/custom/CustomPage.js'), 'CustomPage')
const SettingsPage = lazyPage(() => import('./pages/settings/SettingsPage.js'), 'SettingsPage')
const ScoresPage = lazyPage(() => import('./pages/scores/ScoresPage.js'), 'ScoresPage')
const ReplayPage = lazyPage(() => import('./pages/replay/ReplayPage.js'), 'ReplayPage')
const OpenPage = lazyPage(() => import('./pages/open/OpenPage.js'), 'OpenPage')
const CoachPage = lazyPage(() => import('./pages/coach/CoachPage.js'), 'CoachPage')
const ReviewPage = lazyPage(() => import('./pages/review/ReviewPage.js'), 'ReviewPage')
const LessonPage = lazyPage(() => import('./pages/lesson/LessonPage.js'), 'LessonPage')
const AchievementsPage = lazyPage(
  () => import('./pages/achievements/AchievementsPage.js'),
  'AchievementsPage',
)
const PuzzlesPage = lazyPage(() => import('./pages/puzzles/PuzzlesPage.js'), 'PuzzlesPage')
const PuzzlePage = lazyPage(() => import('./pages/puzzles/PuzzlePage.js'), 'PuzzlePage')
const CalendarPage = lazyPage(() => import('./pages/calendar/CalendarPage.js'), 'CalendarPage')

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
  const last = modeAt(useSettings.getState().mode)
  history.replaceState(null, '', `#/${(last?.kept === 'each' ? last : readyModes[0]!).address}`)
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
      return <PlayPage mode={route.mode} />
    case 'modes':
      return <ModesPage />
    case 'custom':
      return <CustomPage />
    case 'settings':
      return <SettingsPage />
    case 'scores':
      return <ScoresPage rules={route.rules} />
    case 'game':
    case 'watch':
      return <ReplayPage whole={route.game} invited={route.view === 'game'} />
    case 'coach':
      return <CoachPage rules={route.rules} />
    case 'review':
      return <ReviewPage whole={route.game} turn={route.turn} />
    case 'puzzles':
      return <PuzzlesPage />
    case 'puzzle':
      return <PuzzlePage name={route.name} />
    case 'calendar':
      return <CalendarPage kind={route.kind} month={route.month} />
    case 'lesson':
      return <LessonPage />
    case 'achievements':
      return <AchievementsPage />
    case 'open':
      return <OpenPage />
    case 'problem':
      return <OpenPage problem={route.problem} />
  }
}
