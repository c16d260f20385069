import { LinesBoard, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useRef, type ReactElement } from 'react'

export function InADialog(looks: LinesLooks): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null)
  return (
    <>
      <button onClick={() => dialog.current?.showModal()}>Play a game</button>
      <dialog ref={dialog} aria-label="Lines" style={{ border: 0, borderRadius: '1rem' }}>
        <div style={{ width: 'min(40rem, 80vw)', height: '70vh', marginBottom: '1rem' }}>
          <LinesBoard {...looks} fit="contain" />
        </div>
        <button onClick={() => dialog.current?.close()}>Close</button>
      </dialog>
    </>
  )
}
