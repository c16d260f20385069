import type { Reason } from '@lines/coach'
import type { ReactElement } from 'react'
import { factOf } from '../model/reasons.js'
import { useCoachWords } from '../state/coachWords.js'

export { coachWords as words } from '../state/coachWords.js'

/** Why the coach would play a move, in one sentence. */
export function ReasonText({ reason }: { reason?: Reason }): ReactElement {
  const words = useCoachWords()
  return <span>{reason ? words.does(factOf(reason)) : words.noReason}</span>
}
