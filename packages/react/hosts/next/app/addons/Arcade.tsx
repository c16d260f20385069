'use client'
import type { Game } from '@lines/core'
import { LinesBoard } from '@lines/react'
import { LinesReplay } from '@lines/react/replay'
import { createLinesScores, LinesScoreboard } from '@lines/react/scoreboard'
import { useState } from 'react'

const scores = createLinesScores({ storageKey: 'scores' })

// One move wins this game, which then goes to the scoreboard and the replay.
export function Arcade() {
  const [finished, setFinished] = useState<Game>()
  return (
    <main>
      <LinesBoard
        id="board"
        rules={{ width: 4, height: 3, lineLength: 3, turnLimit: 1 }}
        board="rr../..../g.r."
        onGameOver={({ game }) => {
          scores.record(game, { name: 'Player 1' })
          setFinished(game)
        }}
      />
      <LinesScoreboard scores={scores} />
      {finished && <LinesReplay id="replay" game={finished} />}
    </main>
  )
}
