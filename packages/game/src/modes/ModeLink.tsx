import type { LinesSavedGame } from '@lines/react/profile'
import { useMemo, type ReactElement, type ReactNode } from 'react'
import { describePay } from '../model/describePay.js'
import { wordsOfMode, type NamedRow } from '../model/modes.js'
import { homePath } from '../model/routes.js'
import { Stars } from '../play/index.js'
import { useGame, useProfile } from '../shell/context.js'
import { BoardPicture, type Picture } from '../ui/BoardPicture.js'
import { Link } from '../ui/Link.js'
import { progressIn } from './menu.js'
import { CUSTOM_PICTURE, pictureOfMode } from './pictures.js'

interface MenuRowProps {
  to: string
  picture: Picture
  name: string
  about: string
  /** The best score, if there is one. */
  best?: number
  isCurrent?: boolean
  onOpen?: () => void
  /** More lines. */
  children?: ReactNode
}

/** A row of the menu. */
export function MenuRow(props: MenuRowProps): ReactElement {
  const { to, picture, name, about, best = 0, isCurrent, onOpen, children } = props
  const { board } = useGame().words
  return (
    <li>
      <Link className="lg-mode" to={to} aria-current={isCurrent} onClick={onOpen}>
        <BoardPicture {...picture} />
        <span className="lg-mode-words">
          <span className="lg-mode-head">
            <b>{name}</b>
            {best > 0 && (
              <span className="lg-mode-best">
                <span>{board.best}</span> <b>{board.number(best)}</b>
              </span>
            )}
          </span>
          <span className="lg-small">{about}</span>
          {children}
        </span>
      </Link>
    </li>
  )
}

/** A mode's row: what it is, what it pays, its best, and whether a game waits there. */
export function ModeLink(props: {
  row: NamedRow
  today: string
  onOpen?: () => void
}): ReactElement {
  const { row, today, onOpen } = props
  const { words, settings, offer, visit } = useGame()
  // Its figures come from all over the profile.
  useProfile((state) => state)
  const { name, stars, daily } = row
  const mode = offer.ready.find((each) => each.name === name)
  const picture = useMemo(() => (mode ? pictureOfMode(mode) : CUSTOM_PICTURE), [mode])
  const { best = 0, underWay, today: score } = mode ? progressIn(mode, visit.profile, today) : {}
  return (
    <MenuRow
      to={name}
      {...{ picture, best, onOpen, ...wordsOfMode(row, words) }}
      isCurrent={homePath(settings.mode, offer).split('/')[0] === name}
    >
      {mode && !row.tab && <span className="lg-mode-pay">{describePay(mode.rules, words)}</span>}
      {stars && <Stars stars={stars} score={daily ? (score ?? 0) : best} />}
      {underWay && <UnderWay saved={underWay} />}
      {score !== undefined && <span className="lg-tag">{words.playedToday(score)}</span>}
    </MenuRow>
  )
}

/** The tag of a game that waits. */
export function UnderWay({ saved }: { saved: LinesSavedGame }): ReactElement {
  const { words } = useGame()
  return <span className="lg-tag lg-under-way">{words.inProgressAt(saved.score)}</span>
}
