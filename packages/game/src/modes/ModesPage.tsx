import type { ReactElement } from 'react'
import { modeGroups } from '../model/modes.js'
import { useProfile, useGame } from '../shell/context.js'
import { useToday } from '../shell/useToday.js'
import { BoardPicture } from '../ui/BoardPicture.js'
import { ButtonLink } from '../ui/buttons.js'
import { Page } from '../ui/layouts.js'
import { Link } from '../ui/Link.js'
import { linkedUnderWay } from './menu.js'
import { ModeLink, ResumeLink } from './ModeLink.js'

/** Every mode, in groups, with a picture and one line on how it differs. */
export function ModesPage(): ReactElement {
  const { words, offer } = useGame()
  const today = useToday()
  const unfinished = useProfile((state) => state.unfinished)
  const underWay = unfinished.length
  return (
    <Page title={words.allModes} wide>
      {(offer.has('puzzles') || underWay > 0) && (
        <ul className="lg-card lg-modes lg-featured">
          {offer.has('puzzles') && (
            <li>
              <Link to="puzzles">
                <BoardPicture board="gg./.rg/b.o" />
                <b>{words.puzzles}</b>
                <span className="lg-small">{words.aboutPuzzles}</span>
              </Link>
            </li>
          )}
          {linkedUnderWay(unfinished, offer).map((game) => (
            <ResumeLink key={game.mode.name} {...game} />
          ))}
          {underWay > 0 && (
            <li>
              <Link to="games">
                <BoardPicture board="r../.../.b." />
                <b>{words.underWay}</b>
                <span className="lg-small">{words.countUnderWay(underWay)}</span>
              </Link>
            </li>
          )}
        </ul>
      )}
      <div className="lg-mode-groups">
        {modeGroups
          .filter((group) => offer.rows.some((row) => row.listed?.[0] === group))
          .map((group) => (
            <section key={group} className="lg-card">
              <h2 className="lg-label">{words.modeGroups[group]}</h2>
              <ul className="lg-modes">
                {offer.rows.map(
                  (row) =>
                    row.listed?.[0] === group && <ModeLink key={row.name} {...{ row, today }} />,
                )}
              </ul>
            </section>
          ))}
      </div>
      <nav className="lg-chips" aria-label={words.more}>
        {Object.entries({
          lesson: words.learn,
          calendar: words.calendar,
          achievements: words.achievementsLink,
          coach: words.watchCoach,
          open: words.openGame,
        }).map(([path, label]) => (
          <ButtonLink key={path} to={path}>
            {label}
          </ButtonLink>
        ))}
      </nav>
    </Page>
  )
}
