import type { ReactElement } from 'react'
import type { ReviewState } from '../../addons/coach/review.js'
import { useCoachWords } from '../../state/coachWords.js'

/** How far an unfinished review has come, with the way to stop it or to go on. */
export function Progress(props: { review: ReviewState; turns: number }): ReactElement | undefined {
  const words = useCoachWords()
  const { moves, status, stop, resume } = props.review
  if (status === 'done') return undefined
  const label = words.reviewed(moves.length, props.turns)
  return (
    <section className="card">
      <h2 className="label">{label}</h2>
      <progress aria-label={label} max={props.turns} value={moves.length} />
      {status === 'failed' && <p className="error">{words.reviewFailed}</p>}
      <button className="button" onClick={status === 'running' ? stop : resume}>
        {status === 'running' ? words.stop : words.resume}
      </button>
    </section>
  )
}
