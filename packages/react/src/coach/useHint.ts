import type { Hint, Reason, View } from '@lines/coach'
import type { Move } from '@lines/core'
import { useCallback, useEffect, useMemo, useState, useSyncExternalStore } from 'react'
import { callHost } from '../callbacks.js'
import { useLatest } from '../effects.js'
import type { LinesHighlight } from '../looks.js'
import type { LinesStore } from '../store/state.js'
import type { Coach } from './coach.js'
import { describeHint } from './describe.js'
import { withEnglish, type CoachWords } from './messages.js'

/** The words of a hint, and who is told of it. */
export interface HintOptions {
  /** Replaces any of the English sentences, and names the colours. The board's `messages` will do. */
  messages?: CoachWords | undefined
  /** Called when a hint is shown: the place to count it, or to mark a game as helped. */
  onHint?: ((hint: Hint) => void) | undefined
}

/** The hint for the position on the board. It goes as soon as that changes. */
export interface HintState {
  readonly status: 'idle' | 'thinking' | 'shown' | 'failed'
  /** For a board's `hint`. There is none in a puzzle that can no longer be solved. */
  readonly move: Move | undefined
  /** For a board's `highlights`: the cells that `text` is about. */
  readonly highlights: readonly LinesHighlight[] | undefined
  /** One sentence: why this move, or that the coach has failed. Otherwise it is empty. */
  readonly text: string
  /** All that the move does for certain, for a host that words it itself. */
  readonly reasons: readonly Reason[]
  /** Asks for a hint. It does nothing if there is one, or one is on its way, or the game is over. */
  readonly ask: () => void
  /** Takes the hint away, or stops waiting for it. */
  readonly cancel: () => void
}

/** A store, or a game that the host holds itself, whose `position` keeps its identity until it changes. */
type Source = LinesStore | { readonly position: View }

/** A hint on request, for the game in a store or for one that the host holds. */
export function useHint(coach: Coach, source: Source, options: HintOptions = {}): HintState {
  const position = usePosition(source)
  const latest = useLatest({ source, position, onHint: options.onHint })
  const [state, setState] = useState<{ position: View; status: HintState['status']; hint?: Hint }>()
  if (state && state.position !== position) setState(undefined)
  const { status = 'idle', hint } = state?.position === position ? state : {}

  useEffect(() => {
    if (status !== 'thinking') return undefined
    const question = new AbortController()
    const { signal } = question
    const { source } = latest.current
    const clock = 'position' in source ? {} : { secondsLeft: source.getState().secondsLeft }
    void coach.hint({ ...position, ...clock }, { signal }).then((hint) => {
      if (signal.aborted || latest.current.position !== position) return
      setState({ position, status: hint ? 'shown' : 'failed', hint })
      if (hint) callHost(latest.current.onHint, hint)
    })
    return () => question.abort()
  }, [coach, position, status, latest])

  const ask = useCallback(() => {
    const { source } = latest.current
    if (!('position' in source) && !source.getState().ready) return
    const position = positionOf(source)
    if (position.over) return
    setState((state) =>
      state?.position === position && state.status !== 'failed'
        ? state
        : { position, status: 'thinking' },
    )
  }, [latest])
  const cancel = useCallback(() => setState(undefined), [])

  const words = withEnglish(options.messages)
  const highlights = useMemo(
    () => hint && [{ cells: describeHint(hint).cells, tone: 'good' as const }],
    [hint],
  )
  const text = hint ? describeHint(hint, words).text : status === 'failed' ? words.failed : ''
  const move = hint?.unsolvable ? undefined : hint?.move
  return { status, move, highlights, text, reasons: hint?.reasons ?? [], ask, cancel }
}

function usePosition(source: Source): View {
  return useSyncExternalStore(
    'position' in source ? neverChanges : source.subscribe,
    () => positionOf(source),
    () => ('position' in source ? source : source.getInitialState().game).position,
  )
}

function positionOf(source: Source): View {
  return ('position' in source ? source : source.getState().game).position
}

function neverChanges(): () => void {
  return () => undefined
}
