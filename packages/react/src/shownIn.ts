import type { RefObject } from 'react'
import { callHost } from './callbacks.js'
import type { LinesPlaybackEvent } from './looks.js'

type Listener = (event: LinesPlaybackEvent) => void

/** The document that showed each event. The sounds follow it, for a board may stand in another window. */
export const shownIn = new WeakMap<LinesPlaybackEvent, Document | undefined>()

/** A host's `onPlayback`, which first notes the grid's document. */
export function notingPage(grid: RefObject<Element | null>, onPlayback: Listener): Listener {
  return (event) => {
    shownIn.set(event, grid.current?.ownerDocument)
    callHost(onPlayback, event)
  }
}
