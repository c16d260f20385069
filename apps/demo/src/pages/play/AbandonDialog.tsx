import { useEffect, useRef, type ReactElement } from 'react'
import { useWords } from '../../state/words.js'

/** Asks before a game is abandoned. Escape, like the first button, keeps it. */
export function AbandonDialog({
  text,
  onAnswer,
}: {
  text: string
  onAnswer: (yes: boolean) => void
}): ReactElement {
  const words = useWords()
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => dialog.current?.showModal(), [])
  function answer(yes: boolean): void {
    // Closing it by hand gives the focus back to the button that opened it.
    dialog.current?.close()
    onAnswer(yes)
  }
  return (
    <dialog
      ref={dialog}
      className="card"
      aria-labelledby="abandon-title"
      aria-describedby="abandon-text"
      onClose={() => onAnswer(false)}
    >
      <h2 id="abandon-title">{words.abandonTitle}</h2>
      <p id="abandon-text">{text}</p>
      <div className="buttons">
        <button className="button" onClick={() => answer(false)}>
          {words.keepPlaying}
        </button>
        <button className="button primary" onClick={() => answer(true)}>
          {words.abandon}
        </button>
      </div>
    </dialog>
  )
}
