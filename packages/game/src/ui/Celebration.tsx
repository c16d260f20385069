import { Suspense, useEffect, useState, type ReactElement } from 'react'
import { useGame } from '../shell/context.js'
import { soundsOf } from '../shell/sounds.js'
import { Boundary } from './Boundary.js'
import { lazyPart } from './lazyPart.js'

const SECONDS = 2

// It is no part of the first screen. If it cannot be fetched, the words cheer alone.
const Confetti = lazyPart(() => import('./Confetti.js'), 'default')

/** Cheers each time that there is a new `text`, but not for one that was there when the game was opened. */
export function Celebration({ text, quiet }: { text?: string; quiet: boolean }): ReactElement {
  const { visit } = useGame()
  const [lastText, setLastText] = useState(text)
  const [cheering, setCheering] = useState(false)
  if (text !== lastText) {
    setLastText(text)
    setCheering(text !== undefined)
  }

  useEffect(() => {
    if (!cheering) return undefined
    visit.once(soundsOf).fanfare()
    const timer = setTimeout(() => setCheering(false), SECONDS * 1000)
    return () => clearTimeout(timer)
  }, [visit, cheering, text])

  return (
    <div className="lg-celebration" aria-live="polite">
      {cheering && (
        <Boundary key={text} fallback={false}>
          <Suspense>
            <Confetti />
          </Suspense>
        </Boundary>
      )}
      {cheering && <b className={quiet ? 'lg-hidden' : undefined}>{text}</b>}
    </div>
  )
}
