import type { ReviewState } from '@lines/react/coach'
import type { ReactElement } from 'react'
import { useCoachWords } from '../../state/coachWords.js'

/** How far an unfinished review has come, with the way to stop it or to go on. */
export function Progress({ review }: { review: ReviewState }): ReactElement | undefined {
  const words = useCoachWords()
  const { moves, total, status, stop, resume } = review
  if (status === 'done') return undefined
  const label = words.reviewed(moves.length, total)
  return (
    <section className="card">
      <h2 className="label">{label}</h2>
      <progress aria-label={label} max={total} value={moves.length} />
      {status === 'failed' && <p className="error">{words.reviewFailed}</p>}
      <button className="button" onClick={status === 'running' ? stop : resume}>
        {status === 'running' ? words.stop : words.resume}
      </button>
    </section>
  )
}
