import { useState, type ReactElement } from 'react'
import { useGame } from '../shell/context.js'
import { Button } from '../ui/buttons.js'
import { Dialog } from '../ui/Dialog.js'
import { exportBackup, startAfresh } from './backup.js'

/** Erases all that this browser holds, after offering a backup. */
export function StartAfresh(): ReactElement {
  const { words, visit } = useGame()
  const [isAsking, setAsking] = useState(false)

  function onClose(answer: string): void {
    setAsking(false)
    if (answer === 'erase') void startAfresh(visit)
  }

  return (
    <section className="lg-card">
      <p className="lg-small">{words.aboutAfresh}</p>
      <Button onClick={() => setAsking(true)}>{words.startAfresh}</Button>
      {isAsking && (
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
      )}
    </section>
  )
}
