import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react'
import { keepKey } from '../keepKey.js'
import { later } from '../timers.js'
import { usePanelFocus } from './usePanelFocus.js'

// Longer than a double click, and as long as the veil takes to fade in.
const ARRIVAL_MS = 700

// Until then the veil has not begun to fade in. It is timed here, because a site may reset that fade.
const UNSEEN_MS = 400

// A player who is racing the clock taps on for a while. The panel waits until they have stopped this long.
const AFTER_TIME_MS = 1500

interface VeilProps {
  /** Whether the player asked for it, so that it need not wait for the last move. */
  atOnce: boolean
  /** Whether the clock ended the game, at a moment that the player did not choose. */
  isSudden: boolean
  children: ReactNode
}

/** Holds the panel over a game that has come to a stop, and keeps the last move's presses from reaching it. */
export function Veil({ atOnce, isSudden, children }: VeilProps): ReactElement {
  const [arriving, setArriving] = useState(!atOnce)
  const veil = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!arriving) return undefined
    const stage = veil.current!.parentElement!
    let cancel: (() => void) | undefined
    function wait(): void {
      cancel?.()
      cancel = later(stage, isSudden ? AFTER_TIME_MS : ARRIVAL_MS, () => setArriving(false))
    }
    // The keys of a move that came too late must not lead to the buttons round the grid.
    function holdKey(event: globalThis.KeyboardEvent): void {
      const isOnGrid = (event.target as Element).closest('.lines-grid')
      if (!isOnGrid || !/^(Arrow|Enter$| $)/.test(event.key) || event.altKey || event.metaKey)
        return
      event.preventDefault()
      keepKey(event)
      if (isSudden) wait()
    }
    wait()
    stage.addEventListener('keydown', holdKey, true)
    if (isSudden) stage.addEventListener('pointerdown', wait)
    return () => {
      cancel?.()
      stage.removeEventListener('keydown', holdKey, true)
      stage.removeEventListener('pointerdown', wait)
    }
  }, [arriving, isSudden])
  usePanelFocus(veil, !arriving)

  const isUnseen = useRef(!atOnce)
  useEffect(() => later(veil.current, UNSEEN_MS, () => (isUnseen.current = false)), [])

  /** The styles stop a pointer. A button that takes the focus as it mounts could still get an Enter. */
  function stopUnseenKeyPress(event: MouseEvent): void {
    if (!isUnseen.current || !event.isTrusted || !(event.target as Element).matches(':focus'))
      return
    event.preventDefault()
    event.stopPropagation()
  }

  return (
    <div
      ref={veil}
      className="lines-over"
      data-arriving={arriving ? '' : undefined}
      onClickCapture={stopUnseenKeyPress}
      onKeyDownCapture={stopHeldKey}
    >
      {children}
    </div>
  )
}

/** The key that made the last move may still be down when the panel takes the focus. */
function stopHeldKey(event: KeyboardEvent): void {
  const presses = event.key === 'Enter' || event.key === ' '
  if (presses && event.repeat && (event.target as Element).matches('a, button'))
    event.preventDefault()
}
