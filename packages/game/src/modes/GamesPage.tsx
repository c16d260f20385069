import type { LinesSavedGame } from '@lines/react/profile'
import { useState, type ReactElement, type ReactNode } from 'react'
import { useProfile, useWords, useGame } from '../shell/context.js'
import { ButtonLink, Button } from '../ui/buttons.js'
import { Icon } from '../ui/Icon.js'
import { Page } from '../ui/layouts.js'
import { SavedGameLink } from './SavedGameLink.js'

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

function Row({ saved, isDeleted, onToggle }: RowProps): ReactElement {
  const words = useWords()
  const action = isDeleted ? words.board.undo : words.delete
  const renderButton = (label: string): ReactElement => (
    <button
      type="button"
      className="lg-icon-button"
      aria-label={`${action}: ${label}`}
      title={action}
      // The second click of a double click would take back the first.
      onClick={(event) => event.detail > 1 || onToggle(saved)}
    >
      <Icon name={isDeleted ? 'undo' : 'bin'} />
    </button>
  )
  return <SavedGameLink {...{ saved, isDeleted, renderButton }} />
}
