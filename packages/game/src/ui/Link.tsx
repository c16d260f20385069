import type { ComponentPropsWithoutRef, MouseEvent, ReactElement, Ref } from 'react'
import { useGame } from '../shell/context.js'

const MIDDLE_BUTTON = 1

/** The props of `<Link>`, with any props of an `a`. */
export interface LinkProps extends ComponentPropsWithoutRef<'a'> {
  /** A path of the game. */
  to: string
  linkRef?: Ref<HTMLAnchorElement>
}

/** A link to a page of the game. If the host has left that page out, there is no link. */
export function Link({ to, linkRef, onClick, ...link }: LinkProps): ReactElement | null {
  const { offer, hrefFor, navigate } = useGame()
  if (!offer.has(to.split('/')[0]!)) return null

  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event)
    // Those are the browser's, for a new tab or window, if the page has an address to open there.
    if (hrefFor && (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) return
    event.preventDefault()
    navigate(to)
  }
  return (
    <a
      {...link}
      ref={linkRef}
      href={hrefFor?.(to) ?? `#/${to}`}
      onClick={follow}
      onAuxClick={(event) => !hrefFor && event.button === MIDDLE_BUTTON && follow(event)}
    />
  )
}
