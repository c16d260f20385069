import type { LinesLooks } from '@lines/react'
import { useHint } from '@lines/react/coach'
import { useEffect, useLayoutEffect, type ReactElement } from 'react'
import { useSentences, useCoach } from '../shell/coach.js'
import type { ModeGame } from './modeGame.js'

/** What a hint puts on the board. */
export type HintMarks = Pick<LinesLooks, 'hint' | 'highlights'>

interface HintTextProps {
  playing: ModeGame
  /** Each new one asks again, so that a hint that failed can be retried. */
  request: object
  onMarks: (marks: HintMarks) => void
}

/** Asks the coach for a hint, says why, and hands up what to show on the board. */
export function HintText({ playing, request, onMarks }: HintTextProps): ReactElement {
  const { ask, move, highlights, text } = useHint(useCoach(), playing.store, {
    messages: useSentences(),
    onHint: playing.markHinted,
  })
  useEffect(ask, [ask, request])
  useLayoutEffect(() => {
    onMarks({ hint: move, highlights })
    return () => onMarks({})
  }, [onMarks, move, highlights])
  return <span>{text}</span>
}
