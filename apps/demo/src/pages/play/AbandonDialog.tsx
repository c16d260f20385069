import type { ReactElement } from 'react'
import { usePageWords } from '../../state/words.js'
import { Dialog } from '../../ui/Dialog.js'

interface AbandonDialogProps {
  /** Whether the score so far will stand as a day's result. */
  isResult: boolean
  onAnswer: (yes: boolean) => void
}

/** Asks before a game is abandoned. Escape, like the first button, keeps it. */
export function AbandonDialog({ isResult, onAnswer }: AbandonDialogProps): ReactElement {
  const words = usePageWords()
  return (
    <Dialog
      title={words.abandonTitle}
      text={isResult ? words.abandonDaily : words.abandonText}
      onClose={(answer) => onAnswer(answer === 'yes')}
    >
      <div className="buttons">
        <button className="button">{words.keepPlaying}</button>
        <button className="button primary" value="yes">
          {words.abandon}
        </button>
      </div>
    </Dialog>
  )
}
