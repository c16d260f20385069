import type { ReactElement } from 'react'
import { useGame } from '../shell/context.js'
import { Button } from '../ui/buttons.js'
import { Dialog } from '../ui/Dialog.js'
import { exportBackup, startAfresh } from './backup.js'

/** The card that leads to an `<EraseDialog>`. */
export function StartAfresh({ onAsk }: { onAsk: () => void }): ReactElement {
  const { words } = useGame()
  return (
    <section className="lg-card">
      <p className="lg-small">{words.aboutAfresh}</p>
      <Button onClick={onAsk}>{words.startAfresh}</Button>
    </section>
  )
}

/** Erases all that this browser holds, after offering a backup. */
export function EraseDialog({ onDone }: { onDone: () => void }): ReactElement {
  const { words, visit } = useGame()

  function onClose(answer: string): void {
    onDone()
    if (answer === 'erase') void startAfresh(visit)
  }

  return (
    <Dialog title={words.eraseTitle} text={words.eraseText} onClose={onClose}>
      <Button tone="primary" onClick={() => void exportBackup(visit)}>
        {words.backupFirst}
      </Button>
      <div className="lg-buttons">
        <Button value="">{words.cancel}</Button>
        <Button className="lg-error" value="erase">
          {words.erase}
        </Button>
      </div>
    </Dialog>
  )
}
