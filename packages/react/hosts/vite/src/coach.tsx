import { LinesBoard, useLinesState, useLinesStore } from '@lines/react'
import { createCoach, useHint, useReview } from '@lines/react/coach'
import { createSounds } from '@lines/react/sound'
import '@lines/react/styles.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'

const coach = createCoach()
const sounds = createSounds()

function Game() {
  const store = useLinesStore({ seed: 'host' })
  const hint = useHint(coach, store)
  const game = useLinesState(store, (state) => state.game)
  const review = useReview(coach, game)
  return (
    <>
      <LinesBoard
        store={store}
        hint={hint.move}
        highlights={hint.highlights}
        onPlayback={sounds.play}
      />
      <button onClick={hint.ask}>Hint</button>
      <p id="reason">{hint.text}</p>
      <p id="verdicts">{review.moves.map(({ verdict }) => verdict).join()}</p>
    </>
  )
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Game />
  </StrictMode>,
)
