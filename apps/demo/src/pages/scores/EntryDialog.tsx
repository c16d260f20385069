import type { LinesEntry } from '@lines/react/scoreboard'
import { useState, type ReactElement } from 'react'
import { NAME_LENGTH } from '../../model/settings.js'
import { scoreboard } from '../../state/player.js'
import { usePageWords } from '../../state/words.js'
import { Dialog } from '../../ui/Dialog.js'

/** Renames a finished game, or deletes it after asking once more. */
export function EntryDialog({
  entry,
  onDone,
}: {
  entry: LinesEntry
  onDone: () => void
}): ReactElement {
  const words = usePageWords()
  const [name, setName] = useState(entry.name)
  const [deleting, setDeleting] = useState(false)
  const result = words.board.result(entry.score, entry.turns)

  function onClose(answer: string): void {
    if (answer === 'ask') return setDeleting(true)
    if (answer === 'save') scoreboard.edit(entry, { name })
    if (answer === 'delete') scoreboard.edit(entry, { name: '', deleted: true })
    onDone()
  }

  return deleting ? (
    <Dialog key="delete" title={words.deleteTitle} text={result} onClose={onClose}>
      <div className="buttons">
        <button className="button">{words.cancel}</button>
        <button className="button primary" value="delete">
          {words.delete}
        </button>
      </div>
    </Dialog>
  ) : (
    <Dialog title={result} onClose={onClose}>
      <label className="field">
        <span>{words.scoreboard.name}</span>
        <input
          value={name}
          maxLength={NAME_LENGTH}
          autoComplete="nickname"
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      <button className="button primary" value="save">
        {words.save}
      </button>
      <div className="buttons">
        <button className="button">{words.cancel}</button>
        <button className="button" value="ask">
          {words.delete}
        </button>
      </div>
    </Dialog>
  )
}
