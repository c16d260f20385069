import type { ReactElement } from 'react'
import { rowsOf, type LiveGame } from '../addons/scoreboard/rows.js'
import { ScoreTable } from '../addons/scoreboard/ScoreTable.js'
import type { Standings } from '../addons/scoreboard/standings.js'
import { mayMove } from '../state/looks.js'
import { useSettings } from '../state/settings.js'
import { useWords } from '../state/words.js'
import { formatDate } from '../words/dates.js'
import { Icon } from './Icon.js'

/** The top ten of one set of rules, which the `live` game climbs. */
export function Scoreboard(props: { standings: Standings; live?: LiveGame }): ReactElement {
  const { standings, live } = props
  const words = useWords()
  const { fairOnly } = useSettings()
  const top = fairOnly ? standings.fairTop : standings.top
  const rows = rowsOf(top, fairOnly && live?.assisted ? undefined : live)
  if (!rows.length) return <p className="small">{words.noGames}</p>
  return (
    <ScoreTable
      rows={rows}
      words={{
        ...words,
        score: words.board.score,
        action: words.replay,
        number: words.board.number,
        formatDate: (date) => formatDate(date, words.locale),
      }}
      mayMove={mayMove}
      renderMarks={(row) => row.assisted === 1 && <Icon name="assisted" label={words.assisted} />}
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
  )
}
