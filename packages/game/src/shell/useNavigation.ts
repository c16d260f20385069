import { useEffect, useState } from 'react'
import { homePath, parseRoute } from '../model/routes.js'
import { arrive, stepTo, type Trail } from '../model/trail.js'
import type { GameSetting, Navigation } from './context.js'
import { useLatest } from './useLatest.js'

/** How a host joins the game to its own addresses. A path is such as `daily` or `puzzle/order-3`. */
export interface Routing {
  /** The page to show, for a host that holds the path. The empty one is the mode that was last played. */
  path?: string | undefined
  /** The first page, if the game holds the path itself. */
  defaultPath?: string | undefined
  /** Called to open another path. With `replace`, Back should not return to this one. */
  onNavigate?: ((path: string, options: { replace: boolean }) => void) | undefined
  /** A path's address on your site, for links and sharing. Without it, a game is shared as its code. */
  hrefFor?: ((path: string) => string) | undefined
}

// Safari throws if the address is replaced 100 times in 30 seconds, so a host hears of steps once they stop.
const STEP_WAIT_MS = 350

/** Follows the host's path, or holds one of its own. */
export function useNavigation(routing: Routing, setting: GameSetting): Navigation {
  const { offer, settings, root } = setting
  const [ownPath, setOwnPath] = useState(routing.defaultPath ?? '')
  const given = (routing.path ?? ownPath).replace(/^\/+/, '')

  function open(trail: Trail): { from: string; trail: Trail } {
    const path = given || homePath(settings.mode, offer)
    return { from: given, trail: arrive(trail, path, parseRoute(path, offer)) }
  }
  const [{ from, trail }, setOpened] = useState(() => open([]))
  if (from !== given) setOpened(open(trail))
  const shown = trail.at(-1)!.path

  const onNavigate = useLatest(routing.onNavigate)
  const [tell] = useState(() => (path: string, replace: boolean): void => {
    setOwnPath(path)
    onNavigate.current?.(path, { replace })
  })
  useEffect(() => {
    if (shown === given) return undefined
    if (!given) return tell(shown, true)
    const timer = setTimeout(() => tell(shown, true), STEP_WAIT_MS)
    return () => clearTimeout(timer)
  }, [shown, given, tell])

  const { hrefFor } = routing
  return {
    trail,
    navigate(path, { replace } = { replace: false }) {
      // The link that has the focus is about to go, and would drop it to the host's page.
      if (!replace && path !== shown && root.matches(':focus-within'))
        root.focus({ preventScroll: true })
      if (!replace && shown !== given) tell(shown, true)
      tell(path, replace || path === shown)
    },
    step: (path) => setOpened((opened) => ({ ...opened, trail: stepTo(opened.trail, path) })),
    hrefFor: hrefFor ?? ((path) => `#/${path}`),
    linkTo(path) {
      const link = hrefFor && new URL(hrefFor(path), root.baseURI)
      // A page that was opened from disk has no address to share.
      return link?.protocol.startsWith('http') ? link.href : undefined
    },
  }
}
