import type { Game } from '@lines/core'
import { useId, useRef, useState, type MouseEvent, type ReactElement } from 'react'
import { useChange } from '../effects.js'
import type { AllMessages } from '../messages.js'
import { useEscape } from '../useEscape.js'

interface ControlsProps {
  game: Game
  messages: AllMessages
  onUndo?: () => void
  onRedo?: () => void
  onPass?: () => void
  onShowResult?: () => void
  onNewGame?: () => void
}

/** The buttons under the grid: one for each handler that is given, each in a place of its own. */
export function Controls(props: ControlsProps): ReactElement {
  const { game, messages, onUndo, onRedo, onPass, onShowResult, onNewGame } = props
  const [question, setQuestion] = useState<MouseEvent>() // The click that asked it.
  const row = useRef<HTMLDivElement>(null)
  const newGameButton = useRef<HTMLButtonElement>(null)
  const questionId = useId()
  const asking = question && onNewGame

  function dropQuestion(): void {
    // An answer that has the focus is about to go.
    if (row.current!.matches(':focus-within')) newGameButton.current?.focus()
    setQuestion(undefined)
  }
  useChange(game, () => question && dropQuestion())
  useEscape(row, asking && dropQuestion)

  function pressNewGame(event: MouseEvent<HTMLElement>): void {
    if (!game.moves.length || game.position.over) return onNewGame!()
    // The second click of a double click would take back what the first did.
    if (event.detail > 1) return
    // Safari does not focus a button that is clicked, and Escape must reach the question.
    event.currentTarget.focus()
    setQuestion(question ? undefined : event)
  }

  return (
    <div
      ref={row}
      className="lines-controls"
      data-passing={onPass && ''}
      data-asking={asking && ''}
    >
      {asking && (
        <>
          <div id={questionId} className="lines-question" role="alert">
            {messages.askNewGame}
          </div>
          <button
            type="button"
            className="lines-button lines-confirm"
            aria-describedby={questionId}
            onClick={(event) => isDoubleTap(question, event) || onNewGame()}
          >
            {messages.confirmNewGame}
          </button>
        </>
      )}
      {!asking && onUndo && (
        <button
          type="button"
          className="lines-button lines-undo"
          disabled={!game.position.turn || game.expired}
          onClick={onUndo}
        >
          {messages.undo}
        </button>
      )}
      {!asking && onRedo && (
        <button type="button" className="lines-button" onClick={onRedo}>
          {messages.redo}
        </button>
      )}
      {onShowResult && (
        <button type="button" className="lines-button" ref={takeFocus} onClick={onShowResult}>
          {messages.showResult}
        </button>
      )}
      {!asking && onPass && (
        <button
          type="button"
          className="lines-button lines-pass"
          disabled={game.position.over}
          // The second click of a double click would give up another turn.
          onClick={(event) => event.detail === 2 || onPass()}
        >
          {messages.pass}
        </button>
      )}
      {/* The safe answer takes this button's place, so pressing twice loses nothing. */}
      {onNewGame && (
        <button
          ref={newGameButton}
          type="button"
          className="lines-button lines-new-game"
          aria-describedby={asking && questionId}
          onClick={pressNewGame}
        >
          {asking ? messages.keepPlaying : messages.newGame}
        </button>
      )}
    </div>
  )
}

/** Not `autoFocus`, which Preact leaves to the browser, and a browser obeys once for each page. */
function takeFocus(button: HTMLElement | null): void {
  button?.focus()
}

/** Whether a click came so soon after another, and so near, that it cannot answer what that asked. */
function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const byPointer = second.isTrusted && second.detail > 0
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY)
  return (
    byPointer && (second.detail > 1 || second.timeStamp - first.timeStamp < 500) && distance < 32
  )
}
