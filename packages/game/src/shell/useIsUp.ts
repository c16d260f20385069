import { startTransition, useEffect, useState } from 'react'
import { useGame } from './context.js'

/** False in a page's first render, and true soon after. For the parts that it must not wait for. */
export function useIsUp(): boolean {
  // A page that the player had scrolled must have its whole height at once, to scroll there again.
  const [isUp, setUp] = useState(Boolean(useGame().trail.at(-1)!.kept.get('scrollTop')))
  useEffect(() => startTransition(() => setUp(true)), [])
  return isUp
}
