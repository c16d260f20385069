import { useLayoutEffect, type ReactElement } from 'react'
import { useGame } from '../shell/context.js'
import { HubPage } from '../ui/layouts.js'
import { Chapter } from './Chapter.js'
import { StarCount } from './StarCount.js'
import { stops } from './stops.js'
import { useProgress } from './useProgress.js'

const chapters = [...new Set(stops.map(({ chapter }) => chapter))]

/** The map: every stage on one road, which opens where the player has come to. */
export function JourneyPage(): ReactElement {
  const { words, root, trail } = useGame()
  const progress = useProgress()
  const isDrawn = progress !== undefined
  const { kept } = trail.at(-1)!
  useLayoutEffect(() => {
    const next = root.querySelector('.lg-stop[data-next]')
    if (!next || kept.has('scrollTop')) return
    // Not `scrollIntoView`, which would move the host's page too.
    const scroller = next.closest('.lg-scroller')!
    const [box, view] = [next.getBoundingClientRect(), scroller.getBoundingClientRect()]
    if (box.bottom <= view.bottom) return
    scroller.scrollTop += box.top - view.top - view.height * 0.45
    // If the page has only just opened, the scroller goes to this place next.
    kept.set('scrollTop', scroller.scrollTop)
  }, [root, kept, isDrawn])

  return (
    <HubPage title={words.journey.title} path="journey">
      <div className="lg-hero">
        <h2>{words.journey.title}</h2>
        {progress && <StarCount {...{ stops, progress }} />}
        <p className="lg-small">{words.journey.howItGoes}</p>
      </div>
      {progress && chapters.map((chapter) => <Chapter key={chapter} {...{ chapter, progress }} />)}
    </HubPage>
  )
}
