import { useEffect, useRef, type ReactElement } from 'react'
import { FileButton } from '../../ui/fields.js'
import { readText } from '../../platform/files.js'
import { usePageWords } from '../../state/words.js'
import { exportBackup, importBackup, useImport } from '../../state/backupFiles.js'

// Enough to show a pattern, in a file that may hold thousands.
const MOST_LISTED = 100

/** Export and import, with the progress and report of the latest import. */
export function BackupCard(): ReactElement {
  const words = usePageWords()
  const { progress, report, refusal } = useImport()
  const outcome = useRef<HTMLDivElement>(null)
  const busy = progress !== undefined
  useEffect(() => {
    if (busy || report || refusal) outcome.current?.scrollIntoView({ block: 'nearest' })
  }, [busy, report, refusal])
  // The report goes with the page, but not when the card is only drawn again for other rules.
  useEffect(() => {
    const forget = (): void => useImport.setState({ report: undefined, refusal: undefined })
    addEventListener('hashchange', forget)
    return () => removeEventListener('hashchange', forget)
  }, [])

  return (
    <section className="card">
      <h2 className="label">{words.backup}</h2>
      <p>{words.backupText}</p>
      <p className="small">{words.backupWhy}</p>
      <div className="buttons">
        <button className="button" onClick={() => void exportBackup()}>
          {words.export}
        </button>
        <FileButton
          label={words.import}
          onFile={(file) => void readText(file).then(importBackup)}
        />
      </div>
      <div ref={outcome} role="status" className="outcome">
        {busy && <progress value={progress} aria-label={words.importing} />}
        {refusal && <p className="error">{words[refusal]}</p>}
        {report && (
          <>
            <p className="result">
              {words.imported(report.added, report.known, report.skipped.length)}
            </p>
            {report.skipped.slice(0, MOST_LISTED).map(({ number, reason, detail }) => (
              <p key={number} className="small">
                <span>{`${words.gameNumber(number)}: ${words.skips[reason]}. `}</span>
                <span lang="en">{detail}</span>
              </p>
            ))}
            {report.skipped.length > MOST_LISTED && <p className="small">…</p>}
          </>
        )}
      </div>
    </section>
  )
}
