import { useEffect, useMemo, useRef, useState } from 'react'
import { dayOf } from '../model/days.js'
import { isLeftOver, landingPath } from '../model/landing.js'
import { homePath, parseRoute } from '../model/routes.js'
import { arrive, stepTo, type Trail } from '../model/trail.js'
import type { AddressWatch } from './useAddressWatch.js'
import type { GameSetting, Navigation } from './context.js'
import { holdFocus } from './focus.js'
import { useLatest } from './useLatest.js'

/** How a host joins the game to its own addresses. A path is such as `daily` or `puzzle/order-3`. */
export interface Routing {
  /** The page to show, for a host that holds the path. The empty one is the game that was left half way, or else Today. */
  path?: string | undefined
  /** The first page, if the game holds the path itself. */
  defaultPath?: string | undefined
  /** Called to open another path. With `replace`, Back should not return to this one. */
  onNavigate?: ((path: string, options: { replace: boolean }) => void) | undefined
  /** A path's address on your site, for links and sharing. Without it, a game is shared as its code. */
  hrefFor?: ((path: string) => string) | undefined
}

type Ways = Omit<Navigation, 'trail'>

// Safari throws if the address is replaced 100 times in 30 seconds, so a host hears of steps once they stop.
const REPLACE_WAIT_MS = 350

/** The pages that are open, and how they stand to the host's path. */
interface Opened {
  trail: Trail
  /** The host's path that they follow from. */
  from: string
  /** What the host has since been asked to put in its place. */
  told?: string
}

/**
 * Follows the host's path, or holds one of its own. A page that the game comes to by itself opens at
 * once, and the address follows when it is safe to.
 */
export function useNavigation(
  routing: Routing,
  watch: AddressWatch,
  { offer, settings, root, visit }: GameSetting,
): { trail: Trail; ways: Ways } {
  const [ownPath, setOwnPath] = useState(routing.defaultPath ?? '')
  const given = (routing.path ?? ownPath).replace(/^\/+/, '')

  const last = settings.mode
  function open(trail: Trail, wanted: string): Trail {
    const arrival = { ...visit.profile.getState(), last, today: dayOf(new Date()), offer }
    const isLanding = !wanted || (!trail.length && isLeftOver(wanted, arrival))
    const path = isLanding ? landingPath(arrival) : wanted
    return arrive(trail, path, parseRoute(path, offer))
  }
  const [current, setOpened] = useState<Opened>(() => ({
    from: given,
    trail: open([], given),
  }))
  const { trail, from, told } = current
  // A slow router's answer to one step must not take back those that followed it.
  if (from !== given) setOpened({ from: given, trail: given === told ? trail : open(trail, given) })
  const shown = trail.at(-1)!.path
  const isUntold = shown !== (told ?? given)

  function tell(path: string, replace: boolean): void {
    setOwnPath(path)
    routing.onNavigate?.(path, { replace })
  }
  function tellShown(): void {
    setOpened((opened) => ({ ...opened, told: shown }))
    tell(shown, true)
  }
  // On a busy device, a tick or a press can come before the render that shows it has been told.
  const toldIn = useRef<Opened>(undefined)
  function tellOnce(): void {
    if (isUntold && toldIn.current !== current) tellShown()
    toldIn.current = current
  }
  const tellIfSteady = useLatest(() => watch.isSteady() && tellOnce())
  useEffect(() => {
    if (!isUntold) return undefined
    const timer = setInterval(() => tellIfSteady.current(), REPLACE_WAIT_MS)
    return () => clearInterval(timer)
  }, [isUntold, shown, given, tellIfSteady])

  const redirect = (path: string): void =>
    setOpened((opened) => ({ ...opened, trail: open(opened.trail, path) }))

  const latest = useLatest({
    redirect,
    navigate(wanted: string) {
      const path = wanted || homePath(last, offer)
      // The link that has the focus is about to go, and would drop it to the host's page.
      if (path !== shown && root.matches(':focus-within')) holdFocus(root)
      if (path === shown) return tellShown()
      // The host is there already, so no new path would come from it.
      if (path === given && !told) return redirect(path)
      tellOnce()
      watch.expectMove()
      tell(path, false)
    },
    step(path: string) {
      watch.settle()
      setOpened((opened) => ({ ...opened, trail: stepTo(opened.trail, path) }))
    },
  })

  const { hrefFor } = routing
  // They keep their identity, or a page would render once more as it is left.
  const ways = useMemo(
    (): Ways => ({
      navigate: (path) => latest.current.navigate(path),
      redirect: (path) => latest.current.redirect(path),
      step: (path) => latest.current.step(path),
      hrefFor,
      linkTo(path) {
        const link = hrefFor && new URL(hrefFor(path), root.baseURI)
        // A page that was opened from disk has no address to share.
        return link?.protocol.startsWith('http') ? link.href : undefined
      },
    }),
    [latest, hrefFor, root],
  )
  return { trail, ways }
}
