import { useId, useLayoutEffect, useRef } from 'react'
import type { KeyboardEvent, MouseEvent, ReactElement, ReactNode } from 'react'
import { useGame } from '../shell/context.js'
import { useLatest } from '../shell/useLatest.js'

const STILL = { preventScroll: true }

interface DialogProps {
  title: string
  text?: string
  /** Called with the `value` of the button that was pressed, or with '' for Escape. It should take the dialog away. */
  onClose: (answer: string) => void
  /** Its fields and buttons. A button with a `value` closes it, and Enter in a field presses the first. */
  children: ReactNode
}

/**
 * A question in front of a `<Page>`, as its `dialog`. A modal `<dialog>` would shut off the host's
 * page too. It has no form, because a sandboxed frame may not submit one.
 */
export function Dialog({ title, text, onClose, children }: DialogProps): ReactElement {
  const id = useId()
  const box = useRef<HTMLDivElement>(null)
  usePageShutOff(box)
  useEscape(() => onClose(''))

  function answer({ target, detail }: MouseEvent): void {
    const button = (target as Element).closest<HTMLButtonElement>('button[value]')
    // The second click of a double click on what opened it is no answer.
    if (button && detail <= 1) onClose(button.value)
  }

  return (
    <div className="lg-dialog-veil" tabIndex={-1}>
      <div
        ref={box}
        role="dialog"
        className="lg-card lg-dialog"
        aria-labelledby={`${id}-title`}
        aria-describedby={text && `${id}-text`}
        onClick={answer}
        onKeyDown={answerByEnter}
      >
        <h2 id={`${id}-title`}>{title}</h2>
        {text !== undefined && <p id={`${id}-text`}>{text}</p>}
        {children}
      </div>
    </div>
  )
}

function answerByEnter(event: KeyboardEvent): void {
  const isInField = (event.target as Element).matches('input')
  if (event.key !== 'Enter' || !isInField || event.nativeEvent.isComposing) return
  event.preventDefault()
  event.currentTarget.querySelector<HTMLElement>('button[value]')?.click()
}

/** Makes the page inert behind a dialog. If the game has the focus, the dialog borrows it. */
function usePageShutOff(box: { readonly current: HTMLElement | null }): void {
  const { root } = useGame()
  useLayoutEffect(() => {
    const scroller = box.current!.closest<HTMLElement>('.lg-scroller')!
    const page = scroller.querySelector<HTMLElement>('.lg-page')!
    const opener = page.querySelector<HTMLElement>(':focus') ?? scroller
    const hasFocus = (): boolean => root.matches(':focus-within')
    if (hasFocus()) box.current!.querySelector<HTMLElement>('input, button')?.focus(STILL)
    page.inert = true
    return () => {
      page.inert = false
      if (!hasFocus()) return
      opener.focus(STILL)
      // The answer may have deleted the row that asked.
      queueMicrotask(() => opener.isConnected || scroller.focus(STILL))
    }
  }, [root, box])
}

/** Takes each Escape that is pressed in the game, so that a host's dialog around it stays open. */
function useEscape(onEscape: () => void): void {
  const { root, fullPage } = useGame()
  const latest = useLatest(onEscape)
  useLayoutEffect(() => {
    function onKeyDown(event: globalThis.KeyboardEvent): void {
      const isForGame = fullPage || root.matches(':focus-within')
      if (event.key !== 'Escape' || event.isComposing || !isForGame) return
      event.preventDefault()
      event.stopPropagation()
      latest.current()
    }
    // Dialogs listen on the document as the event comes down, and only the window is before that.
    const view = root.ownerDocument.defaultView
    view?.addEventListener('keydown', onKeyDown, true)
    return () => view?.removeEventListener('keydown', onKeyDown, true)
  }, [root, fullPage, latest])
}
