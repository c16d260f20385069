import { Suspense, useDeferredValue, useEffect, useLayoutEffect, useMemo } from 'react'
import type { ReactElement } from 'react'
import { parseRoute, type Route } from './model/routes.js'
import { PlayPage } from './play/PlayPage.js'
import { useLatest } from './shell/useLatest.js'
import { GameContext, IsLeaving, type GameSetting } from './shell/context.js'
import { forgetFailedLoads } from './shell/loads.js'
import type { AddressWatch } from './shell/useAddressWatch.js'
import { useNavigation, type Routing } from './shell/useNavigation.js'
import type { TakePasted } from './shell/usePasted.js'
import { Boundary } from './ui/Boundary.js'
import { lazyPart } from './ui/lazyPart.js'
import { NoticeBar } from './ui/NoticeBar.js'
import { Scroller } from './ui/Scroller.js'

const AchievementsPage = lazyPart(
  () => import('./achievements/AchievementsPage.js'),
  'AchievementsPage',
)
const CalendarPage = lazyPart(() => import('./daily/CalendarPage.js'), 'CalendarPage')
const CoachPage = lazyPart(() => import('./coach/CoachPage.js'), 'CoachPage')
const CustomPage = lazyPart(() => import('./modes/CustomPage.js'), 'CustomPage')
const DailyPage = lazyPart(() => import('./daily/DailyPage.js'), 'DailyPage')
const EditorPage = lazyPart(() => import('./editor/EditorPage.js'), 'EditorPage')
const GamesPage = lazyPart(() => import('./modes/GamesPage.js'), 'GamesPage')
const JourneyPage = lazyPart(() => import('./journey/JourneyPage.js'), 'JourneyPage')
const LessonPage = lazyPart(() => import('./lesson/LessonPage.js'), 'LessonPage')
const ModesPage = lazyPart(() => import('./modes/ModesPage.js'), 'ModesPage')
const OpenPage = lazyPart(() => import('./open/OpenPage.js'), 'OpenPage')
const PuzzlePage = lazyPart(() => import('./puzzles/PuzzlePage.js'), 'PuzzlePage')
const PuzzlesPage = lazyPart(() => import('./puzzles/PuzzlesPage.js'), 'PuzzlesPage')
const ReplayPage = lazyPart(() => import('./replay/ReplayPage.js'), 'ReplayPage')
const ReviewPage = lazyPart(() => import('./review/ReviewPage.js'), 'ReviewPage')
const ScoresPage = lazyPart(() => import('./scores/ScoresPage.js'), 'ScoresPage')
const SettingsPage = lazyPart(() => import('./settings/SettingsPage.js'), 'SettingsPage')
const StagePage = lazyPart(() => import('./journey/StagePage.js'), 'StagePage')
const TodayPage = lazyPart(() => import('./today/TodayPage.js'), 'TodayPage')

/** The page that the path names, with all that the pages share. */
export function Pages(props: {
  setting: GameSetting
  routing: Routing
  watch: AddressWatch
  takePasted: TakePasted
}): ReactElement {
  const { setting, routing, watch, takePasted } = props
  const { visit, offer, root } = setting
  const { trail: latestTrail, ways } = useNavigation(routing, watch, setting)
  // Deferred, so that the old page stays while the next one's code loads.
  const deferred = useDeferredValue(latestTrail)
  // A step within a page loads nothing, and the next one must start from it.
  const isLeaving = deferred.at(-1)!.id !== latestTrail.at(-1)!.id
  const trail = isLeaving ? deferred : latestTrail
  const { id, path } = trail.at(-1)!
  const page = useMemo(() => pageOf(parseRoute(path, offer), path), [path, offer])
  const game = useMemo(() => ({ ...setting, ...ways, trail }), [setting, ways, trail])

  // A load may have failed after the player had left its page, where no boundary saw it.
  useLayoutEffect(forgetFailedLoads, [latestTrail])

  const latestGame = useLatest(game)
  useEffect(() => {
    const given = takePasted()
    if (given)
      import('./open/openText.js').then(
        ({ openPasted }) => openPasted(given, latestGame.current),
        () => visit.notify({ text: (words) => words.notLoaded }),
      )
  }, [takePasted, visit, latestGame])

  useLayoutEffect(() => {
    if (!offer.features.achievements) return undefined
    // They are no part of the first screen. If they fail to load, a later check makes up for it.
    const stop = visit.onProgress((game) => {
      import('./achievements/award.js').then(
        ({ awardsOf }) => visit.once(awardsOf).check(game),
        () => undefined,
      )
    })
    // The first key or tap, however early, goes on with any check that was cut short.
    const gestures = new AbortController()
    for (const gesture of ['pointerup', 'keydown'])
      root.addEventListener(gesture, () => visit.progress(), {
        once: true,
        signal: gestures.signal,
      })
    return () => (stop(), gestures.abort())
  }, [visit, offer, root])

  return (
    <GameContext.Provider value={game}>
      <IsLeaving.Provider value={isLeaving}>
        <Suspense>
          <Scroller key={id}>
            <Boundary>{page}</Boundary>
          </Scroller>
        </Suspense>
      </IsLeaving.Provider>
      <NoticeBar />
    </GameContext.Provider>
  )
}

function pageOf(route: Route, path: string): ReactElement {
  switch (route.view) {
    case 'play':
      return route.mode.daily ? <DailyPage mode={route.mode} /> : <PlayPage mode={route.mode} />
    case 'today':
      return <TodayPage />
    case 'journey':
      return <JourneyPage />
    case 'stage':
      return <StagePage id={route.id} />
    case 'modes':
      return <ModesPage />
    case 'games':
      return <GamesPage />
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
      return <ReviewPage whole={route.game} turn={route.turn} lesson={route.lesson} />
    case 'puzzles':
      return <PuzzlesPage chapter={route.chapter} />
    case 'puzzle':
      return <PuzzlePage name={route.name} />
    case 'editor':
      return <EditorPage game={route.game} />
    case 'calendar':
      return <CalendarPage kind={route.kind} month={route.month} />
    case 'lesson':
      return <LessonPage />
    case 'achievements':
      return <AchievementsPage />
    case 'open':
      return <OpenPage />
    case 'problem':
      return <OpenPage badLink={path} />
  }
}
