import { LinesGame, type LinesGameEvent, type LinesLanguage } from '@lines/game'
import { useEffect, useState, type ReactElement } from 'react'
import { useAddress } from './address.js'
import { followColours } from './colours.js'
import { keepOffline } from './offline.js'
import { UpdateOffer } from './UpdateOffer.js'

// A page that was opened from disk may not start a worker from a file, so main.html holds them inline.
async function startInlineWorker(script: 'coach' | 'puzzles'): Promise<Worker> {
  const inline =
    script === 'coach'
      ? await import('@lines/coach/worker?worker&inline')
      : await import('@lines/puzzles/worker?worker&inline')
  return new inline.default()
}
const startWorker = import.meta.env.MODE === 'single' ? startInlineWorker : undefined

/** The game as a whole page, joined to its address and title. */
export function App(): ReactElement {
  const address = useAddress()
  const [language, setLanguage] = useState<LinesLanguage>('en')
  const [release, setRelease] = useState<{ update: () => void }>()
  useEffect(() => followColours(document.querySelector('.lines-game')!), [])
  useEffect(() => {
    // Not every page may have a service worker, and the game needs none.
    if (import.meta.env.MODE === 'production')
      keepOffline((update) => setRelease({ update })).catch(() => undefined)
  }, [])

  function onEvent(event: LinesGameEvent): void {
    if (event.type !== 'title') return
    document.title = `${event.title} · Lines`
    document.documentElement.lang = event.language
    setLanguage(event.language)
  }

  return (
    <>
      <LinesGame fullPage {...address} {...{ onEvent, startWorker }} />
      {release && (
        <UpdateOffer
          language={language}
          onUpdate={release.update}
          onLater={() => setRelease(undefined)}
        />
      )}
    </>
  )
}
