import { animate } from 'framer-motion/dom/mini'
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react'
import type { Entry } from './entry.js'
import type { Row } from './rows.js'

/** The words of a `<ScoreTable>`. */
export interface ScoreWords {
  rank: string
  name: string
  score: string
  turns: string
  date: string
  /** The heading of the last column, for a screen reader. */
  action: string
  number: (value: number) => string
  dateOf: (entry: Entry) => string
}

interface ScoreTableProps {
  rows: Row[]
  words: ScoreWords
  /** Whether a row may slide to its new place. */
  mayMove: () => boolean
  /** Draws a row's name. */
  renderName: (row: Row) => ReactNode
  /** Draws the last cell of a finished game's row. */
  renderAction: (entry: Entry) => ReactNode
}

/** Games in the order of their rank. */
export function ScoreTable(table: ScoreTableProps): ReactElement {
  const { rows, words } = table
  return (
    <table className="scoreboard">
      <thead>
        <tr>
          <th>
            <span className="hidden">{words.rank}</span>
          </th>
          <th>{words.name}</th>
          <th>{words.score}</th>
          <th>{words.turns}</th>
          <th>{words.date}</th>
          <th>
            <span className="hidden">{words.action}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <ScoreRow key={row.id} table={table} index={index} />
        ))}
      </tbody>
    </table>
  )
}

function ScoreRow({ table, index }: { table: ScoreTableProps; index: number }): ReactElement {
  const { rows, words, mayMove, renderName, renderAction } = table
  const row = rows[index]!
  const { entry } = row
  const element = useRef<HTMLTableRowElement>(null)
  const shownAt = useRef(index)

  // Rows are equally tall, so a row slides from its old place with nothing measured.
  useLayoutEffect(() => {
    const distance = shownAt.current - index
    shownAt.current = index
    if (!distance || !mayMove()) return undefined
    const transform = [`translateY(${distance * 100}%)`, 'translateY(0%)']
    const slide = animate(element.current, { transform }, { duration: 0.5, ease: [0.3, 0, 0.2, 1] })
    return () => slide.cancel()
  }, [index, mayMove])

  return (
    <tr ref={element} aria-current={row.live || undefined}>
      <td>{row.rank ?? '–'}</td>
      <td>{renderName(row)}</td>
      <td>{words.number(row.score)}</td>
      <td>{words.number(row.turns)}</td>
      <td>{entry && words.dateOf(entry)}</td>
      <td>{entry && renderAction(entry)}</td>
    </tr>
  )
}
