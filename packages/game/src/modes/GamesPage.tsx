import type { LinesSavedGame } from '@lines/react/profile'
import { useMemo, useState, type ReactElement, type ReactNode } from 'react'
import { formatDay } from '../model/dates.js'
import { describeRules } from '../model/describeRules.js'
import { wordsOfMode } from '../model/modes.js'
import { resultOfDay } from '../model/results.js'
import { titleOf } from '../puzzles/index.js'
import { useProfile, useWords, useGame } from '../shell/context.js'
import { useToday } from '../shell/useToday.js'
import { BoardPicture, pictureOf } from '../ui/BoardPicture.js'
import { ButtonLink, Button } from '../ui/buttons.js'
import { Icon } from '../ui/Icon.js'
import { Page } from '../ui/layouts.js'
import { Link } from '../ui/Link.js'
import { placeOf } from './placeOf.js'
import { resumeAddress } from './resumeAddress.js'

const FIRST_SHOWN = 12

/** Every unfinished game, of any kind. Those that were left for a new one are listed apart. */
export function GamesPage(): ReactElement {
  const { words, visit } = useGame()
  const unfinished = useProfile((state) => state.unfinished)
  const loaded = useProfile((state) => state.loaded)
  // A deleted game keeps its row while the page is open, so nothing moves and each can be taken back.
  const [deleted, setDeleted] = useState<LinesSavedGame[]>([])
  const listed = new Set(unfinished.map(keyOf))
  const games = [...unfinished, ...deleted.filter((game) => !listed.has(keyOf(game)))].sort(
    (a, b) => b.playOrder - a.playOrder || keyOf(a).localeCompare(keyOf(b)),
  )

  function toggle(game: LinesSavedGame): void {
    const isListed = listed.has(keyOf(game))
    const others = deleted.filter((other) => keyOf(other) !== keyOf(game))
    setDeleted(isListed ? [...others, game] : others)
    if (isListed || game.left) visit.profile.edit(game, { deleted: isListed })
    else visit.profile.resume(game)
  }

  const row = (saved: LinesSavedGame): ReactElement => (
    <Row key={keyOf(saved)} saved={saved} isDeleted={!listed.has(keyOf(saved))} onToggle={toggle} />
  )
  return (
    <Page title={words.underWay}>
      <Group rows={games.filter(({ left }) => !left).map(row)} />
      <Group rows={games.filter(({ left }) => left).map(row)} title={words.leftAside} />
      {loaded && !games.length && (
        <section className="lg-card">
          <p>{words.noneUnderWay}</p>
          <ButtonLink to="modes">{words.allModes}</ButtonLink>
        </section>
      )}
    </Page>
  )
}

/** Unlike its `id`, this stays the same when another line of the same try is deleted. */
function keyOf({ documentId, turns, record }: LinesSavedGame): string {
  return `${documentId} ${turns} ${record}`
}

function Group({ title, rows }: { title?: string; rows: ReactElement[] }): ReactNode {
  const words = useWords()
  const [count, setCount] = useState(FIRST_SHOWN)
  if (!rows.length) return null
  return (
    <section className="lg-card lg-unfinished">
      {title && <h2 className="lg-label">{title}</h2>}
      <ul className="lg-modes">{rows.slice(0, count)}</ul>
      {rows.length > count && <Button onClick={() => setCount(count * 3)}>{words.showMore}</Button>}
    </section>
  )
}

interface RowProps {
  saved: LinesSavedGame
  isDeleted: boolean
  /** Deletes the game, or takes that back. */
  onToggle: (game: LinesSavedGame) => void
}

function Row({ saved, isDeleted, onToggle }: RowProps): ReactNode {
  const { words, visit, offer, settings } = useGame()
  const today = useToday()
  const hasResult = useProfile(({ results }) => Boolean(resultOfDay(results, saved.day)))
  const place = useMemo(() => placeOf(saved, today, offer), [saved, today, offer])
  if (!place) return null
  const { game, mode, puzzle, day } = place
  const address = mode?.target === undefined ? place.address : resumeAddress(mode, settings.mode)
  const name = puzzle ? titleOf(puzzle, words) : wordsOfMode(mode!, words).name
  const details = [
    day && formatDay(day, words.locale),
    mode?.target !== undefined && `${words.toBeat} ${words.board.number(mode.target)}`,
    hasResult && words.modes.practice.name,
    typeof mode?.start === 'string' && !day && describeRules(mode.rules, words, offer),
  ].filter(Boolean)
  const result = words.board.result(saved.score, saved.turns)
  const action = isDeleted ? words.board.undo : words.delete

  const about = (
    <>
      <BoardPicture {...pictureOf(game.position)} />
      <span>
        <b>{name}</b>
        {details.length > 0 && <span className="lg-small">{details.join(' · ')}</span>}
        <span className="lg-small lg-standing">
          <span>{result}</span>
          <span role="status">{isDeleted && words.deleted}</span>
        </span>
      </span>
    </>
  )

  return (
    <li data-deleted={isDeleted}>
      {isDeleted ? (
        <a>{about}</a>
      ) : (
        <Link to={address} onClick={() => visit.profile.resume(saved)}>
          {about}
        </Link>
      )}
      <button
        type="button"
        className="lg-icon-button"
        aria-label={`${action}: ${[name, ...details, result].join(', ')}`}
        title={action}
        // The second click of a double click would take back the first.
        onClick={(event) => event.detail > 1 || onToggle(saved)}
      >
        <Icon name={isDeleted ? 'undo' : 'bin'} />
      </button>
    </li>
  )
}
