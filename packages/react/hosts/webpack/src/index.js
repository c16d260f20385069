/* global document */
// With no JSX and no import of CSS, so that webpack runs with no configuration at all.
import { LinesBoard, useLinesState, useLinesStore } from '@lines/react'
import { createCoach, useHint, useReview } from '@lines/react/coach'
import { createSounds } from '@lines/react/sound'
import { createElement as h, StrictMode } from 'react'
import { createRoot } from 'react-dom/client'

const coach = createCoach()
const sounds = createSounds()

function Game() {
  const store = useLinesStore({ seed: 'host' })
  const hint = useHint(coach, store)
  const game = useLinesState(store, (state) => state.game)
  const review = useReview(coach, game)
  return h(
    'main',
    null,
    h(LinesBoard, { store, hint: hint.move, highlights: hint.highlights, onPlayback: sounds.play }),
    h('button', { onClick: hint.ask }, 'Hint'),
    h('p', { id: 'reason' }, hint.text),
    h('p', { id: 'verdicts' }, review.moves.map(({ verdict }) => verdict).join()),
  )
}

createRoot(document.getElementById('root')).render(h(StrictMode, null, h(Game)))
