import { createPosition } from '@lines/core'
import type { ReactElement } from 'react'
import { onDay, optionsOf, type Mode } from '../model/modes.js'
import { progressIn, UnderWay } from '../modes/index.js'
import { NextDaily, Stars } from '../play/index.js'
import { useGame, useProfile } from '../shell/context.js'
import { pictureOf } from '../ui/BoardPicture.js'
import { Link } from '../ui/Link.js'
import { Starter } from '../ui/Starter.js'

/** The card of today's Daily: new, half played, or done until tomorrow. */
export function DailyStarter({ mode, today }: { mode: Mode; today: string }): ReactElement {
  const { words, visit } = useGame()
  // Its figures come from all over the profile.
  useProfile((state) => state)
  const { underWay, today: score } = progressIn(mode, visit.profile, today)
  const isDone = score !== undefined
  return (
    <section className="lg-card">
      <h2 className="lg-label">
        <span>{words.modes.daily.name}</span>
        <Link to="calendar">{words.calendar}</Link>
      </h2>
      <Starter
        to={mode.path}
        picture={pictureOf(createPosition(optionsOf(onDay(mode, today))))}
        title={isDone ? words.playedToday(score) : words.playToday}
      >
        {underWay ? (
          <UnderWay saved={underWay} />
        ) : (
          <span className="lg-small">{isDone ? <NextDaily /> : words.today.oneTry}</span>
        )}
        <Stars stars={mode.stars!} score={score ?? underWay?.score ?? 0} />
      </Starter>
    </section>
  )
}
