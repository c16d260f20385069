import type { LinesState } from './state.js'

/** Creates the two ways to pause a store. Play goes on only once the player and every hold let it. */
export function createPause(
  onChange: (state: Pick<LinesState, 'paused' | 'held'>) => void,
): Pick<LinesState, 'setPaused' | 'hold'> {
  const holds = new Set<object>()
  let isAsked = false
  const tell = (): void => onChange({ paused: isAsked || holds.size > 0, held: holds.size > 0 })
  return {
    setPaused(paused) {
      if (isAsked === Boolean(paused)) return
      isAsked = Boolean(paused)
      tell()
    },
    hold() {
      const hold = {}
      holds.add(hold)
      tell()
      return () => holds.delete(hold) && tell()
    },
  }
}
