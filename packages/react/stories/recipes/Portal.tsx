import { encodeGame, verifyGame } from '@lines/core'
import { LinesBoard, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useState, type ReactElement } from 'react'

const map = 'xx..xx/x....x/....../....../x....x/xx..xx'
const level = { seed: 'level-1', rules: { map, lineLength: 4, colorCount: 5, hammers: 2 } }
// Put your advert or your shop here. `true` grants one hammer.
const showAdvert = () => new Promise<boolean>((resolve) => setTimeout(resolve, 1500, true))

// Run this on your server. It replays the record, so no score and no third hammer can be made up.
function verify(record: string): string {
  const read = verifyGame(record, level)
  return read.ok ? `Verified: ${read.game.position.score} points.` : read.message
}

/** A shaped board. When it is full, the player may go on with a hammer that you grant. */
export function Portal(looks: LinesLooks): ReactElement {
  const [verdict, setVerdict] = useState('')
  return (
    <LinesBoard
      {...{ ...looks, ...level, allowTool: showAdvert, controls: { undo: false } }}
      onGameOver={({ game }) => setVerdict(verify(encodeGame(game)))}
    >
      <p role="status">{verdict}</p>
    </LinesBoard>
  )
}
