import { useEffect, useRef, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { useGame } from '../shell/context.js'
import { readText } from '../shell/files.js'
import type { Visit } from '../shell/visit.js'
import { FileButton, Button } from '../ui/buttons.js'
import { exportBackup, importBackup, importOf } from './backup.js'
import { ImportReport } from './ImportReport.js'

/** Export and import, with the progress and report of the latest import. */
export function BackupCard(): ReactElement {
  const { words, visit } = useGame()
  const { progress, report, refusal } = useStore(visit.once(importOf))
  const outcome = useRef<HTMLDivElement>(null)
  const busy = progress !== undefined
  useEffect(() => {
    if (busy || report || refusal) outcome.current?.scrollIntoView({ block: 'nearest' })
  }, [busy, report, refusal])
  // The report goes with the page. A backup that is dropped elsewhere opens the page before it has one.
  useEffect(
    () => () => visit.once(importOf).setState({ report: undefined, refusal: undefined }),
    [visit],
  )

  return (
    <section className="lg-card">
      <h2 className="lg-label">{words.backup}</h2>
      <p>{words.backupText}</p>
      <p className="lg-small">{words.backupWhy}</p>
      <div className="lg-buttons">
        <Button onClick={() => void exportBackup(visit)}>{words.export}</Button>
        <FileButton label={words.import} onFile={(file) => void importFile(visit, file)} />
      </div>
      <div ref={outcome} role="status" className="lg-outcome">
        {busy && <progress value={progress} aria-label={words.importing} />}
        {refusal && <p className="lg-error">{words[refusal]}</p>}
        {report && <ImportReport report={report} />}
      </div>
    </section>
  )
}

async function importFile(visit: Visit, file: File): Promise<void> {
  const refusal = await importBackup(visit, await readText(file))
  if (refusal) visit.once(importOf).setState({ refusal }, true)
}
