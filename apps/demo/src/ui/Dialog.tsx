import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react'

interface DialogProps {
  title: string
  text?: string
  /** Called when it closes: with the `value` of the button that was pressed, or with '' for Escape. */
  onClose: (answer: string) => void
  /** Its fields and buttons. Any submit button closes it. */
  children: ReactNode
}

/** A question in front of the page. Closing gives the focus back to the button that opened it. */
export function Dialog({ title, text, onClose, children }: DialogProps): ReactElement {
  const id = useId()
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => dialog.current?.showModal(), [])
  return (
    <dialog
      ref={dialog}
      aria-labelledby={`${id}-title`}
      aria-describedby={text && `${id}-text`}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
      // The second click of a double click on what opened it is no answer.
      onClickCapture={(event) => event.detail > 1 && event.preventDefault()}
    >
      <form method="dialog" className="card">
        <h2 id={`${id}-title`}>{title}</h2>
        {text !== undefined && <p id={`${id}-text`}>{text}</p>}
        {children}
      </form>
    </dialog>
  )
}
