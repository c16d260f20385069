import type { ReactElement } from 'react'
import type { Entry } from '../addons/scoreboard/entry.js'
import { rowsOf, type LiveGame, type Row } from '../addons/scoreboard/rows.js'
import { ScoreTable } from '../addons/scoreboard/ScoreTable.js'
import { sourceOf } from '../model/results.js'
import { mayMove } from '../state/looks.js'
import { useSettings } from '../state/settings.js'
import { useWords } from '../state/words.js'
import { formatDate } from '../words/dates.js'
import { Icon } from './Icon.js'

interface ScoreboardProps {
  /** Finished games, the best first. */
  ranking: Entry[]
  /** How many of them to show. */
  count: number
  /** The game being played, which climbs among them. */
  live?: LiveGame
  /** Whether the stored games could not be read. */
  unread: boolean
  /** With this, each name is a button. */
  onEdit?: (entry: Entry) => void
}

/** The best games of one set of rules. */
export function Scoreboard({
  ranking,
  count,
  live,
  unread,
  onEdit,
}: ScoreboardProps): ReactElement {
  const words = useWords()
  const { fairOnly } = useSettings()
  const isShown = (game?: LiveGame): boolean => !(fairOnly && game?.assisted)
  const rows = rowsOf(ranking.filter(isShown).slice(0, count), isShown(live) ? live : undefined)
  const note = (unread || !rows.length) && (
    <p className="small">{unread ? words.scoresUnread : words.noGames}</p>
  )
  return (
    <>
      {rows.length > 0 && (
        <ScoreTable
          rows={rows}
          words={{
            ...words,
            score: words.board.score,
            action: words.replay,
            number: words.board.number,
            // A day's game stands under its own day, whenever it was finished.
            dateOf: ({ day, date }) =>
              formatDate(new Date(day ? `${day}T12:00` : date), words.locale),
          }}
          mayMove={mayMove}
          renderName={(row) => <Name row={row} onEdit={onEdit} />}
          renderAction={({ record, score, turns }) => (
            <a
              className="icon-button"
              href={`#/watch/${encodeURIComponent(record)}`}
              title={words.watch}
              aria-label={`${words.watch}: ${words.board.result(score, turns)}`}
            >
              <Icon name="play" />
            </a>
          )}
        />
      )}
      {note}
    </>
  )
}

function Name({ row, onEdit }: { row: Row } & Pick<ScoreboardProps, 'onEdit'>): ReactElement {
  const words = useWords()
  const { entry } = row
  const source = entry ? sourceOf(entry) : 'own'
  const name = (
    <>
      <span className="who">
        <bdi>{entry ? entry.name.trim() || words.you : words.thisGame}</bdi>
        {source !== 'own' && <small>{words.sources[source]}</small>}
      </span>
      {row.assisted === 1 && <Icon name="assisted" label={words.assisted} />}
    </>
  )
  return entry && onEdit ? (
    <button className="name" title={words.editEntry} onClick={() => onEdit(entry)}>
      {name}
      <Icon name="edit" />
    </button>
  ) : (
    <span className="name">{name}</span>
  )
}
