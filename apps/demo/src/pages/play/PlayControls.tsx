import type { Game } from '@lines/core'
import { useState, type ReactElement } from 'react'
import type { Mode } from '../../model/modes.js'
import { useWords } from '../../state/words.js'
import { AbandonDialog } from './AbandonDialog.js'

interface PlayControlsProps {
  game: Game
  mode: Mode
  /** Whether the game may enter the scoreboard. */
  counted: boolean
  onUndo: () => void
  onHint: () => void
  onRestart: () => void
}

/** The buttons under the board. The Daily has no undo or hint, and no other game to start. */
export function PlayControls({
  game,
  mode,
  counted,
  onUndo,
  onHint,
  onRestart,
}: PlayControlsProps): ReactElement {
  const words = useWords()
  const [asking, setAsking] = useState(false)
  const { turn, over } = game.position
  const dailyLabel = over || !counted ? words.board.playAgain : words.abandon

  function onAnswer(yes: boolean): void {
    setAsking(false)
    if (yes) onRestart()
  }

  return (
    <>
      {mode.aids && (
        <>
          <button className="button" disabled={!turn} onClick={onUndo}>
            {words.board.undo}
          </button>
          <button className="button" disabled={over} onClick={onHint}>
            {words.hint}
          </button>
        </>
      )}
      <button
        className="button"
        disabled={mode.daily && !game.moves.length}
        onClick={() => (over || !game.moves.length ? onRestart() : setAsking(true))}
      >
        {mode.daily ? dailyLabel : words.board.newGame}
      </button>
      {asking && (
        <AbandonDialog
          text={mode.daily && counted ? words.abandonDaily : words.abandonText}
          onAnswer={onAnswer}
        />
      )}
    </>
  )
}
