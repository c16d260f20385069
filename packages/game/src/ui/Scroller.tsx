import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { useGame } from '../shell/context.js'

/** What a page scrolls in, so that the host's page never moves. On a return it is where it was. */
export function Scroller({ children }: { children: ReactNode }): ReactElement {
  const { kept } = useGame().trail.at(-1)!
  const box = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    box.current!.scrollTop = Number(kept.get('scrollTop') ?? 0)
  }, [kept])
  return (
    <div
      ref={box}
      className="lg-scroller"
      tabIndex={-1}
      onScroll={({ currentTarget }) => kept.set('scrollTop', currentTarget.scrollTop)}
    >
      {children}
    </div>
  )
}
