import type { LinesGameResult } from '@lines/react/profile'
import { LinesScoreTable, type LinesTableEntry } from '@lines/react/scoreboard'
import { useMemo, type ReactElement, type ReactNode } from 'react'
import { sourceOf, TOP } from '../model/results.js'
import { useGame } from '../shell/context.js'
import { Icon } from './Icon.js'
import { Link } from './Link.js'

interface ScoreboardProps {
  /** Finished games, the best first. */
  ranking: LinesGameResult[]
  /** How many of them to show. */
  count?: number
  /** The game being played, which climbs among them. */
  live?: LinesTableEntry
  /** Whether the stored games could not be read. */
  unread: boolean
  /** Wraps a name, such as in a button. */
  renderName?: (entry: LinesGameResult, name: ReactNode) => ReactNode
}

/** The best games of one set of rules, each with its source and a link to its replay. */
export function Scoreboard({
  ranking,
  count = TOP,
  live,
  unread,
  renderName = (_, name) => name,
}: ScoreboardProps): ReactElement {
  const { words, settings, looks } = useGame()
  const { theme, motion } = looks
  const { fairOnly } = settings
  const entries = useMemo(
    () => (fairOnly ? ranking.filter((game) => !game.assisted) : ranking),
    [ranking, fairOnly],
  )
  return (
    <LinesScoreTable
      className="lg-scoreboard"
      entries={entries}
      limit={count}
      current={fairOnly && live?.assisted ? undefined : live}
      failed={unread}
      theme={theme}
      motion={motion}
      messages={{ ...words.scoreboard, locale: words.locale }}
      renderName={(entry, name) =>
        renderName(
          entry,
          <span className="lg-who">
            {name}
            {sourceOf(entry) !== 'own' && <small>{words.sources[sourceOf(entry)]}</small>}
          </span>,
        )
      }
      renderAction={({ record, score, turns }) => (
        <Link
          className="lg-icon-button"
          to={`watch/${encodeURIComponent(record)}`}
          title={words.watch}
          aria-label={`${words.watch}: ${words.board.result(score, turns)}`}
        >
          <Icon name="play" />
        </Link>
      )}
    />
  )
}
