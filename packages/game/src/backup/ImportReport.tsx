import type { LinesImportKind, LinesImportReport } from '@lines/react/profile'
import type { ReactElement } from 'react'
import { useWords } from '../shell/context.js'

// Enough to show a pattern, in a file that may hold thousands.
const MOST_LISTED = 100

/** What became of a backup's items, by kind, with the cause for each that was skipped. */
export function ImportReport({ report }: { report: LinesImportReport }): ReactElement {
  const words = useWords()
  const { added, known, skipped, saved } = report
  const rows = (Object.keys(added) as LinesImportKind[])
    .map((kind) => ({
      kind,
      counts: [added[kind], known[kind], skipped.filter((item) => item.kind === kind).length],
    }))
    .filter(({ counts }) => counts.some(Boolean))
  return (
    <>
      <p className={saved ? 'lg-result' : 'lg-result lg-error'}>
        {saved ? words.imported : words.importNotSaved}
      </p>
      <table className="lg-report">
        <thead>
          <tr>
            <td />
            {words.importColumns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ kind, counts }) => (
            <tr key={kind} data-kind={kind}>
              <th scope="row">{words.importKinds[kind]}</th>
              {counts.map((count, i) => (
                <td key={i} data-none={!count}>
                  {words.board.number(count)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {skipped.length > 0 && (
        <ul className="lg-skipped lg-small" aria-label={words.importColumns[2]}>
          {skipped.slice(0, MOST_LISTED).map(({ kind, name, cause }, i) => (
            <li key={i}>
              <b>{`${words.importKinds[kind]} · ${name}`}</b>
              <span lang="en">{cause}</span>
            </li>
          ))}
        </ul>
      )}
      {skipped.length > MOST_LISTED && <p className="lg-small">…</p>}
    </>
  )
}
