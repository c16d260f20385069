import { animate } from 'framer-motion/dom/mini'
import { useLayoutEffect, useRef, type ReactElement } from 'react'
import { mayMove } from '../../state/looks.js'
import { useSettings } from '../../state/settings.js'
import { Icon } from '../../ui/Icon.js'
import { formatDate, useWords } from '../../state/words.js'
import { rowsOf, type LiveGame, type Row } from './rows.js'
import type { Standings } from './standings.js'

/** The top ten of one set of rules, which the `live` game climbs. */
export function Scoreboard({
  standings,
  live,
}: {
  standings: Standings
  live?: LiveGame
}): ReactElement {
  const words = useWords()
  const { fairOnly } = useSettings()
  const top = fairOnly ? standings.fairTop : standings.top
  const rows = rowsOf(top, fairOnly && live?.assisted ? undefined : live)
  if (!rows.length) return <p className="small">{words.noGames}</p>
  return (
    <table className="scoreboard">
      <thead>
        <tr>
          <th>
            <span className="hidden">{words.rank}</span>
          </th>
          <th>{words.name}</th>
          <th>{words.board.score}</th>
          <th>{words.turns}</th>
          <th>{words.date}</th>
          <th>
            <span className="hidden">{words.replay}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <ScoreRow key={row.id} row={row} index={index} />
        ))}
      </tbody>
    </table>
  )
}

function ScoreRow({ row, index }: { row: Row; index: number }): ReactElement {
  const words = useWords()
  const { number, result } = words.board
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
  }, [index])

  return (
    <tr ref={element} aria-current={row.live || undefined}>
      <td>{row.rank ?? '–'}</td>
      <td>
        <span className="name">
          <bdi>{entry ? entry.name.trim() || words.you : words.thisGame}</bdi>
          {row.assisted ? <Icon name="assisted" label={words.assisted} /> : null}
        </span>
      </td>
      <td>{number(row.score)}</td>
      <td>{number(row.turns)}</td>
      <td>{entry && formatDate(new Date(entry.date), words.locale)}</td>
      <td>
        {entry && (
          <a
            className="icon-button"
            href={`#/watch/${encodeURIComponent(entry.record)}`}
            title={words.watch}
            aria-label={`${words.watch}: ${result(row.score, row.turns)}`}
          >
            <Icon name="play" />
          </a>
        )}
      </td>
    </tr>
  )
}
