import { LinesBoard, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useState, type ReactElement } from 'react'

/** A goal to reach in ten moves. The game outlives a reload, and so does its end panel. */
export function Prize(looks: LinesLooks): ReactElement {
  const [news, setNews] = useState('')
  return (
    <>
      <LinesBoard
        {...looks}
        rules={{ width: 6, height: 5, colorCount: 4, goal: { score: 5 }, turnLimit: 10 }}
        board=".....r/..gb../rrrr../b...../...o.."
        storageKey="my-prize"
        // With undo, one game could end many times.
        controls={{ undo: false }}
        // It is called as a game ends, and not when a finished one is restored. Tell your server here.
        onGameOver={({ game: { position } }) =>
          setNews(position.outcome === 'goal' ? `Won on move ${position.turn}.` : 'No prize yet.')
        }
      />
      <p role="status">{news}</p>
    </>
  )
}
