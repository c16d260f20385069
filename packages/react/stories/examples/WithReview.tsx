import { parseGame, seek } from '@lines/core'
import { LinesGrid, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { createCoach, describeMove, useReview } from '@lines/react/coach'
import { useState, type ReactElement } from 'react'

const coach = createCoach()

// Any game will do, such as the one that `onGameOver` gives you.
const read = parseGame(`lines 1
rules: standard
seed: replay
moves: c7-d8 f8-d5 e7-e5 c6-b6 f2-b4 c6-b2 e1-d6 c3-d7 g8-e4 g1-c5 b8-c6 h6-e2`)
if (!read.ok) throw new Error(read.message)
const { game } = read

export function WithReview(looks: LinesLooks): ReactElement {
  const review = useReview(coach, game)
  const [index, setIndex] = useState(0)
  const reviewed = review.moves[index]
  const remarks = reviewed ? describeMove(reviewed, game.position.rules) : []
  return (
    <>
      <LinesGrid
        {...looks}
        game={seek(game, index)}
        hint={game.moves[index]}
        highlights={remarks}
        coordinates
        readOnly
      />
      <input
        type="range"
        aria-label="Move"
        max={game.moves.length - 1}
        value={index}
        onChange={(event) => setIndex(event.target.valueAsNumber)}
      />
      <progress
        aria-label="Reviewed"
        value={review.moves.length}
        max={review.total}
        hidden={review.status === 'done'}
      />
      <p aria-live="polite" style={{ minHeight: '3em' }}>
        {remarks.map(({ text }) => text).join(' ')}
      </p>
    </>
  )
}
