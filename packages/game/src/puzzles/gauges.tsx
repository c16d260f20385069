import type { ReactElement } from 'react'
import { useProfile, useWords } from '../shell/context.js'
import { levelAfter, outcomesIn } from './level.js'

/** The player's level in Practice, and how far they are towards the next. */
export function Level(): ReactElement {
  const words = useWords()
  const level = levelAfter(outcomesIn(useProfile((state) => state.puzzles)))
  return (
    <span className="lg-level">
      <b>{words.board.levelUp(Math.floor(level))}</b>
      <progress value={level % 1} aria-hidden />
    </span>
  )
}

/** A difficulty as so many dots of seven. */
export function Difficulty({ difficulty }: { difficulty: number }): ReactElement {
  const label = useWords().difficulty(difficulty)
  return (
    <span className="lg-difficulty" role="img" aria-label={label} title={label}>
      {Array.from({ length: 7 }, (_, i) => (
        <i key={i} data-lit={i < difficulty} />
      ))}
    </span>
  )
}
