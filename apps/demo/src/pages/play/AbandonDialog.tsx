import type { ReactElement } from 'react'
import { useWords } from '../../state/words.js'
import { Dialog } from '../../ui/Dialog.js'

interface AbandonDialogProps {
  text: string
  onAnswer: (yes: boolean) => void
}

/** Asks before a game is abandoned. Escape, like the first button, keeps it. */
export function AbandonDialog({ text, onAnswer }: AbandonDialogProps): ReactElement {
  const words = useWords()
  return (
    <Dialog title={words.abandonTitle} text={text} onClose={(answer) => onAnswer(answer === 'yes')}>
      <div className="buttons">
        <button className="button">{words.keepPlaying}</button>
        <button className="button primary" value="yes">
          {words.abandon}
        </button>
      </div>
    </Dialog>
  )
}
