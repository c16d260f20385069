import type { Position } from '@lines/core'
import type { ReactElement } from 'react'
import type { LinesMessages } from '../messages.js'
import { LinesPanel } from './LinesPanel.js'

interface GameOverProps {
  position: Position
  messages: LinesMessages
  onPlayAgain?: () => void
  onDismiss: () => void
}

/** The panel over a finished game. */
export function GameOver({
  position,
  messages,
  onPlayAgain,
  onDismiss,
}: GameOverProps): ReactElement {
  return (
    <LinesPanel title={messages.gameOver} aria-label={messages.gameOver} onDismiss={onDismiss}>
      <div dir="auto">{messages.result(position.score, position.turn)}</div>
      {onPlayAgain && (
        <button type="button" className="lines-button lines-primary" onClick={onPlayAgain}>
          {messages.playAgain}
        </button>
      )}
    </LinesPanel>
  )
}
