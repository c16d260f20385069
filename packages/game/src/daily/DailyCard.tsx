import type { ReactElement } from 'react'
import { formatDay } from '../model/dates.js'
import type { Mode } from '../model/modes.js'
import { resultOfDay, streakUpTo } from '../model/results.js'
import { NextDaily, shareDaily, Stars, type Standing } from '../play/index.js'
import { useProfile, useGame } from '../shell/context.js'
import { ButtonLink, Button } from '../ui/buttons.js'
import { Link } from '../ui/Link.js'

// The list of all unfinished games has the rest.
const MOST_OFFERED = 2

interface DailyCardProps {
  mode: Mode
  today: string
  standing: Standing
}

/** The day, the streak, the result that counted, and the other days that can be played. */
export function DailyCard({ mode, today, standing }: DailyCardProps): ReactElement | undefined {
  const whole = useGame()
  const { words } = whole
  const unfinished = useProfile((state) => state.unfinished)
  const { results, unread, live, game } = standing
  if (!results) return undefined

  const day = mode.day!
  const practising = !live
  const result = resultOfDay(results, day)
  const isLate = result ? result.late : standing.late || (day < today && !game.moves.length)
  // Today's, whichever day is open, so that one which has ended is not shown.
  const streak = streakUpTo(results, today)
  const aboutDay = day === today ? words.modes.daily.about : words.otherDay
  const otherDays = [...new Set(unfinished.map((saved) => saved.day ?? day))]
    .filter((other) => other !== day && other !== today && !resultOfDay(results, other))
    .slice(0, MOST_OFFERED)
  return (
    <>
      <p className="lg-mode-line lg-day-line">
        <Stars stars={mode.stars!} score={game.position.score} />
        <span>
          {[formatDay(day, words.locale), practising && words.modes.practice.name]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </p>
      <section className="lg-card" aria-label={words.modes.daily.name}>
        <h2 className="lg-label">
          <span>{formatDay(day, words.locale)}</span>
          {streak > 0 && <span className="lg-streak">{words.streak(streak)}</span>}
          <Link to="calendar">{words.calendar}</Link>
        </h2>
        {day < today && (
          <ButtonLink tone="primary" to={mode.path}>
            {words.playToday}
          </ButtonLink>
        )}
        {result ? (
          <p className="lg-result">{words.board.result(result.score, result.turns)}</p>
        ) : (
          <p>{isLate ? words.lateDay : aboutDay}</p>
        )}
        {result && day === today && (
          <p>
            <NextDaily />
          </p>
        )}
        {practising && <p className="lg-small">{words.modes.practice.about}</p>}
        {!practising && unread && <p className="lg-small">{words.countsIfFirst}</p>}
        {result && (
          <Button onClick={() => void shareDaily(mode, result, streakUpTo(results, day), whole)}>
            {words.share}
          </Button>
        )}
        {otherDays.map((other) => (
          <ButtonLink key={other} to={`${mode.path}/${other}`}>
            {words.finishDay(formatDay(other, words.locale))}
          </ButtonLink>
        ))}
      </section>
    </>
  )
}
