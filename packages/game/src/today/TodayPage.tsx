import type { ReactElement } from 'react'
import { formatDay } from '../model/dates.js'
import { ModeLink, SavedGameLink } from '../modes/index.js'
import { gameOfMode } from '../play/index.js'
import { DailyPuzzleCard } from '../puzzles/index.js'
import { useGame, useProfile } from '../shell/context.js'
import { useToday } from '../shell/useToday.js'
import { HubPage } from '../ui/layouts.js'
import { Link } from '../ui/Link.js'
import { DailyStarter } from './DailyStarter.js'
import { JourneyCard } from './JourneyCard.js'
import { Streak } from './Streak.js'

// The list of all unfinished games has the rest.
const MOST_OFFERED = 3

/** Where a returning player lands: all that is new today, and all that waits. */
export function TodayPage(): ReactElement {
  const { words, offer, visit } = useGame()
  const today = useToday()
  const daily = offer.ready.find((mode) => mode.daily)
  const endless = offer.ready.find((mode) => !mode.daily)
  const waiting = useProfile((state) => state.unfinished).filter(
    ({ left, day }) => !left && day !== today,
  )
  return (
    <HubPage title={words.today.title} path="today">
      <div className="lg-greeting">
        <div className="lg-hero">
          <h2>{words.today.welcome}</h2>
          <p>
            {formatDay(today, words.locale, { weekday: 'long', day: 'numeric', month: 'long' })}
          </p>
        </div>
        {daily && <Streak today={today} />}
      </div>
      <div className="lg-starters">
        {offer.has('journey') && <JourneyCard />}
        {daily && <DailyStarter mode={daily} today={today} />}
        {offer.has('puzzle') && <DailyPuzzleCard today={today} />}
      </div>
      <div className="lg-starters">
        {waiting.length > 0 && (
          <section className="lg-card">
            <h2 className="lg-label">
              <span>{words.underWay}</span>
              <Link to="games">{words.sources.all}</Link>
            </h2>
            <ul className="lg-modes">
              {waiting.slice(0, MOST_OFFERED).map((saved) => (
                <SavedGameLink key={saved.id} saved={saved} />
              ))}
            </ul>
          </section>
        )}
        {endless && (
          <section className="lg-card">
            <h2 className="lg-label">
              <span>{words.today.anyTime}</span>
              <Link to="modes">{words.allModes}</Link>
            </h2>
            <ul className="lg-modes">
              <ModeLink
                row={endless}
                today={today}
                onOpen={() => gameOfMode(visit, endless).clearEnding()}
              />
            </ul>
          </section>
        )}
      </div>
    </HubPage>
  )
}
