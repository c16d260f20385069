import type { Game } from '@lines/core'
import type { ReactElement } from 'react'
import { dayOf, dayOfGame, streakOf } from '../../model/days.js'
import type { Entry } from '../../addons/scoreboard/entry.js'
import { useWords } from '../../state/words.js'
import { formatDay } from '../../words/dates.js'
import { shareDaily } from './shareDaily.js'

interface DailyCardProps {
  game: Game
  /** The latest Dailies that counted. */
  dailies: Entry[]
  practising: boolean
}

/** The day, the streak, and the result that counted. */
export function DailyCard({ game, dailies, practising }: DailyCardProps): ReactElement {
  const words = useWords()
  const day = dayOfGame(game) ?? dayOf(new Date())
  const result = dailies.find((entry) => entry.day === day)
  const streak = streakOf(new Set(dailies.map((entry) => entry.day!)), day)
  return (
    <section className="card" aria-label={words.modes.daily.name}>
      <h2 className="label">
        {formatDay(day, words.locale)}
        {streak > 0 && <span className="streak">{words.streak(streak)}</span>}
      </h2>
      {result ? (
        <p className="result">{words.board.result(result.score, result.turns)}</p>
      ) : (
        <p>{words.modes.daily.about}</p>
      )}
      {practising && <p className="small">{words.modes.practice.about}</p>}
      {result && (
        <button className="button" onClick={() => void shareDaily(day, dailies)}>
          {words.share}
        </button>
      )}
    </section>
  )
}
