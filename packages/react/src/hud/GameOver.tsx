import type { Position } from '@lines/core'
import type { ReactElement } from 'react'
import type { LinesMessages } from '../messages.js'

interface GameOverProps {
  position: Position
  messages: LinesMessages
  onPlayAgain?: () => void
}

/** The panel over a full board. */
export function GameOver({ position, messages, onPlayAgain }: GameOverProps): ReactElement {
  return (
    <div className="lines-panel" role="group" aria-label={messages.gameOver}>
      <div className="lines-title">{messages.gameOver}</div>
      <div dir="auto">{messages.result(position.score, position.turn)}</div>
      {onPlayAgain && (
        <button type="button" className="lines-button lines-primary" onClick={onPlayAgain}>
          {messages.playAgain}
        </button>
      )}
    </div>
  )
}
