import { LinesBoard, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { createSounds } from '@lines/react/sound'
import { useState, type ReactElement } from 'react'

// Create the sounds once, and share them between boards.
const sounds = createSounds({ volume: 0.6 })

export function WithSound(looks: LinesLooks): ReactElement {
  const [isOn, setOn] = useState(true)
  return (
    <>
      <LinesBoard
        {...looks}
        rules={{ colorCount: 3, opening: 12, goal: { score: 10 } }}
        onPlayback={isOn ? sounds.play : undefined}
        onGameOver={({ game }) => {
          if (isOn && game.position.outcome === 'goal') sounds.fanfare()
        }}
      />
      <label>
        <input type="checkbox" checked={isOn} onChange={() => setOn(!isOn)} /> Sound
      </label>
    </>
  )
}
