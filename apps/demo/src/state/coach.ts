import { createCoach } from '@lines/react/coach'
import { notify } from './notices.js'

/** The coach. Nothing on the first screen imports this, so it loads with the first hint. */
export const coach = createCoach({
  onError: () => notify({ text: (words) => words.coachFailed }),
  // A page that was opened from disk may not start a worker from a file, so main.html holds it inline.
  startWorker:
    import.meta.env.MODE === 'single'
      ? async () => new (await import('@lines/coach/worker?worker&inline')).default()
      : undefined,
})
