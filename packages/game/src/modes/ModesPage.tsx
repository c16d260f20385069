import { useDeferredValue, type ReactElement } from 'react'
import { stageAt } from '../model/routes.js'
import { useGame, useKeptState, useProfile } from '../shell/context.js'
import { useToday } from '../shell/useToday.js'
import { ButtonLink } from '../ui/buttons.js'
import { Icon } from '../ui/Icon.js'
import { Page } from '../ui/layouts.js'
import { MenuRow, ModeLink } from './ModeLink.js'
import { JOURNEY_PICTURE, PUZZLE_PICTURE } from './pictures.js'

/** The menu: a few ways to play, and the rest behind one heading. */
export function ModesPage(): ReactElement {
  const { words, offer, settings } = useGame()
  const { journey } = words
  const today = useToday()
  const underWay = useProfile(({ unfinished }) => unfinished.length)
  const rest = offer.rows.filter((row) => !row.unlisted && !offer.leads.includes(row.name))
  const isAmongRest = rest.some(({ name }) => name === settings.mode.split('/')[0])
  const [isOpen, setOpen] = useKeptState('more', isAmongRest)
  // The tap is answered before all the pictures are drawn.
  const isDrawn = useDeferredValue(isOpen)

  function lead(path: string): ReactElement {
    const row = offer.rows.find(({ name }) => name === path)
    if (row) return <ModeLink key={path} {...{ row, today }} />
    const face =
      path === 'journey'
        ? { picture: JOURNEY_PICTURE, name: journey.title, about: journey.about }
        : { picture: PUZZLE_PICTURE, name: words.puzzles, about: words.aboutPuzzles }
    const isCurrent = path === 'journey' && stageAt(settings.mode) !== undefined
    return <MenuRow key={path} to={path} {...face} isCurrent={isCurrent} />
  }

  return (
    <Page title={words.allModes} wide>
      <ul className="lg-modes lg-leads">{offer.leads.map(lead)}</ul>
      {rest.length > 0 && (
        <section className="lg-card lg-more">
          <h2>
            <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              <span>{words.moreModes}</span>
              <Icon name="down" />
            </button>
          </h2>
          {isOpen && isDrawn && (
            <ul className="lg-modes">
              {rest.map((row) => (
                <ModeLink key={row.name} {...{ row, today }} />
              ))}
            </ul>
          )}
        </section>
      )}
      <nav className="lg-chips" aria-label={words.more}>
        {underWay > 0 && (
          <ButtonLink to="games">{`${words.underWay} · ${words.board.number(underWay)}`}</ButtonLink>
        )}
        {Object.entries({
          today: words.today.title,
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
