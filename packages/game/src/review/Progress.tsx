import type { ReviewState } from '@lines/react/coach'
import type { ReactElement } from 'react'
import { useWords } from '../shell/context.js'
import { Button } from '../ui/buttons.js'

/** How far an unfinished review has come, with the way to stop it or to go on. */
export function Progress({ review }: { review: ReviewState }): ReactElement | undefined {
  const words = useWords()
  const { moves, total, status, stop, resume } = review
  if (status === 'done') return undefined
  const label = words.reviewed(moves.length, total)
  return (
    <section className="lg-card">
      <h2 className="lg-label">{label}</h2>
      <progress aria-label={label} max={total} value={moves.length} />
      {status === 'failed' && <p className="lg-error">{words.reviewFailed}</p>}
      <Button onClick={status === 'running' ? stop : resume}>
        {status === 'running' ? words.stop : words.resume}
      </Button>
    </section>
  )
}
