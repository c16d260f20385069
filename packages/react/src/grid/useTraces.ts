import { useMemo, useState } from 'react'
import { useChange } from '../effects.js'
import type { ByCell } from '../playback/pieces.js'
import { tracesOf, type Trace } from './lastTurn.js'
import type { Scene } from './useLayers.js'

const NONE: ByCell<Trace> = {}

/** The traces of the last turn, until the player next picks a ball or a tool. */
export function useTraces({ game, tool }: Scene, positionKey: string): ByCell<Trace> {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the key names the position by value
  const traces = useMemo(() => tracesOf(game), [positionKey])
  const isPicking = game.selected !== null || Boolean(tool)
  // Noted only if the pick is put down again, so that neither a pick nor a move renders twice.
  const [dismissed, setDismissed] = useState<ByCell<Trace>>()
  useChange(isPicking && traces, (hidden) => (hidden === traces ? setDismissed(traces) : undefined))
  return isPicking || dismissed === traces ? NONE : traces
}
