import type { LinesGameResult } from '@lines/react/profile'
import { useState, type ReactElement } from 'react'
import { NAME_LENGTH } from '../model/settings.js'
import { useGame } from '../shell/context.js'
import { Button } from '../ui/buttons.js'
import { Dialog } from '../ui/Dialog.js'

/** Renames a finished game, or deletes it after asking once more. */
export function EntryDialog({
  entry,
  onDone,
}: {
  entry: LinesGameResult
  onDone: () => void
}): ReactElement {
  const { words, visit } = useGame()
  const [name, setName] = useState(entry.name)
  const [deleting, setDeleting] = useState(false)
  const result = words.board.result(entry.score, entry.turns)

  function onClose(answer: string): void {
    if (answer === 'ask') return setDeleting(true)
    if (answer === 'save') visit.profile.edit(entry, { name })
    if (answer === 'delete') visit.profile.edit(entry, { deleted: true })
    onDone()
  }

  return deleting ? (
    <Dialog key="delete" title={words.deleteTitle} text={result} onClose={onClose}>
      <div className="lg-buttons">
        <Button tone="primary" value="">
          {words.cancel}
        </Button>
        <Button className="lg-error" value="delete">
          {words.delete}
        </Button>
      </div>
    </Dialog>
  ) : (
    <Dialog title={result} onClose={onClose}>
      <label className="lg-field">
        <span>{words.scoreboard.name}</span>
        <input
          value={name}
          maxLength={NAME_LENGTH}
          autoComplete="nickname"
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      <Button tone="primary" value="save">
        {words.save}
      </Button>
      <div className="lg-buttons">
        <Button value="">{words.cancel}</Button>
        <Button value="ask">{words.delete}</Button>
      </div>
    </Dialog>
  )
}
