import type { LinesSavedGame } from '@lines/react/profile'
import type { ReactElement } from 'react'
import { describeRules } from '../model/describeRules.js'
import { wordsOfMode, type Mode, type NamedRow } from '../model/modes.js'
import { homePath } from '../model/routes.js'
import { Stars } from '../play/index.js'
import { useGame, useProfile } from '../shell/context.js'
import { BoardPicture } from '../ui/BoardPicture.js'
import { Link } from '../ui/Link.js'
import { describePay, progressIn } from './menu.js'
import { resumeAddress } from './resumeAddress.js'

/** A row of the menu: what a mode is, what it pays, its best, and whether a game waits there. */
export function ModeLink({ row, today }: { row: NamedRow; today: string }): ReactElement {
  const { words, settings, offer, visit } = useGame()
  // Its figures come from all over the profile.
  useProfile((state) => state)
  const { name, listed, stars } = row
  const about = wordsOfMode(row, words)
  const mode = offer.ready.find((each) => each.name === name)
  const { best = 0, underWay, today: score } = mode ? progressIn(mode, visit.profile, today) : {}
  return (
    <li>
      <Link
        className="lg-mode"
        to={name}
        aria-current={homePath(settings.mode, offer).split('/')[0] === name}
      >
        <BoardPicture board={listed![1]} />
        <span className="lg-mode-words">
          <span className="lg-mode-head">
            <b>{about.name}</b>
            {best > 0 && (
              <span className="lg-mode-best">
                <span>{words.board.best}</span> <b>{words.board.number(best)}</b>
              </span>
            )}
          </span>
          <span className="lg-small">{about.about}</span>
          {mode && <span className="lg-mode-pay">{describePay(mode.rules, words)}</span>}
          {stars && <Stars stars={stars} score={best} />}
          {underWay && <UnderWay saved={underWay} />}
          {score !== undefined && <span className="lg-tag">{words.playedToday(score)}</span>}
        </span>
      </Link>
    </li>
  )
}

/** A row that leads back to a challenge or a custom game. */
export function ResumeLink({ mode, saved }: { mode: Mode; saved: LinesSavedGame }): ReactElement {
  const { words, settings, offer } = useGame()
  const { target, listed, rules } = mode
  return (
    <li>
      <Link className="lg-mode" to={resumeAddress(mode, settings.mode)}>
        <BoardPicture board={listed?.[1] ?? 'b.r/b.r/b..'} />
        <span className="lg-mode-words">
          <span className="lg-mode-head">
            <b>{wordsOfMode(mode, words).name}</b>
            {target !== undefined && (
              <span className="lg-mode-best">
                <span>{words.toBeat}</span> <b>{words.board.number(target)}</b>
              </span>
            )}
          </span>
          <span className="lg-small">{describeRules(rules, words, offer)}</span>
          <UnderWay saved={saved} />
        </span>
      </Link>
    </li>
  )
}

function UnderWay({ saved }: { saved: LinesSavedGame }): ReactElement {
  const { words } = useGame()
  return <span className="lg-tag lg-under-way">{words.inProgressAt(saved.score)}</span>
}
