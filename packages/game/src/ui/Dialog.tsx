import { useEffect, useId, useRef, type MouseEvent, type ReactElement, type ReactNode } from 'react'

interface DialogProps {
  title: string
  text?: string
  /** Called when it closes: with the `value` of the button that was pressed, or with '' for Escape. */
  onClose: (answer: string) => void
  /** Its fields and buttons. A button with a `value` closes it, and Enter in a field presses the first. */
  children: ReactNode
}

/**
 * A question in front of the page. Closing gives the focus back to the button that opened it.
 * It has no form, because a sandboxed frame may not submit one.
 */
export function Dialog({ title, text, onClose, children }: DialogProps): ReactElement {
  const id = useId()
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => dialog.current?.showModal(), [])

  function answer({ target, detail }: MouseEvent): void {
    const button = (target as Element).closest<HTMLButtonElement>('button[value]')
    // The second click of a double click on what opened it is no answer.
    if (button && detail <= 1) dialog.current!.close(button.value)
  }

  return (
    <dialog
      ref={dialog}
      className="lg-dialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={text && `${id}-text`}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
      onClick={answer}
      onKeyDown={(event) => {
        const isInField = (event.target as Element).matches('input')
        if (event.key !== 'Enter' || !isInField || event.nativeEvent.isComposing) return
        event.preventDefault()
        event.currentTarget.querySelector<HTMLElement>('button[value]')?.click()
      }}
    >
      <div className="lg-card">
        <h2 id={`${id}-title`}>{title}</h2>
        {text !== undefined && <p id={`${id}-text`}>{text}</p>}
        {children}
      </div>
    </dialog>
  )
}
