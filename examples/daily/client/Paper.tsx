import { colors, type PublicGame } from '@lines/core'
import { LinesBall, LinesBoard } from '@lines/react'
import type { ReactElement } from 'react'
import { dayBefore } from '../server/calendar.js'
import type { Edition } from '../server/contest.js'
import { useEdition } from './useEdition.js'

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' })

/** The newspaper's games page. */
export function Paper(): ReactElement {
  const { edition, problem, isSlow, open, start, send } = useEdition()
  const isPast = !!edition && edition.day < edition.today
  return (
    <>
      <header>
        <h1>The Daily Line</h1>
        <p>{edition ? dates.format(new Date(edition.day)) : '…'}</p>
      </header>
      {edition && (
        <main>
          {edition.game ? (
            <section className="game" aria-label="Your game">
              <LinesBoard
                key={edition.day}
                game={edition.game}
                onMove={send}
                readOnly={edition.game.position.over || edition.day < dayBefore(edition.today)}
                renderGameOver={() => null}
                theme="inherit"
              />
            </section>
          ) : (
            !isPast && <Welcome onStart={start} />
          )}
          <aside>
            <div role="status">{edition.game?.position.over && <Final game={edition.game} />}</div>
            {isPast && (
              <p className="notice">
                <span>{newsOf(edition)}</span>
                <button onClick={() => open(edition.today)}>Go to today’s game</button>
              </p>
            )}
            <Scores scores={edition.scores} isPast={isPast} />
            {edition.day !== dayBefore(edition.today) && (
              <button className="link" onClick={() => open(dayBefore(edition.today))}>
                Yesterday’s game and winners
              </button>
            )}
          </aside>
        </main>
      )}
      <footer>
        <p role="status">{isSlow && 'Waiting for the server…'}</p>
        <p role="alert">{problem?.message}</p>
        {problem?.retry && <button onClick={problem.retry}>Try again</button>}
      </footer>
    </>
  )
}

/** What to say beside a day that has passed. */
function newsOf({ day, today, game }: Edition): string {
  if (!game) return 'You did not play on this day.'
  if (game.position.over) return 'A new day has begun.'
  return day === dayBefore(today)
    ? 'A new day has begun. You can come back and finish this game until midnight.'
    : 'This game has closed.'
}

function Welcome({ onStart }: { onStart: (name: string) => void }): ReactElement {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        onStart(new FormData(event.currentTarget).get('name') as string)
      }}
    >
      <div className="balls">
        {colors.slice(0, 5).map((color) => (
          <LinesBall key={color} color={color} />
        ))}
      </div>
      <h2>One board, one try</h2>
      <p>
        Roll a ball along a free path, and line up five of a colour. Every reader starts from the
        same board. How many points can you make before your moves run out?
      </p>
      <label htmlFor="name">Your name, for the leaderboard</label>
      <div className="field">
        <input id="name" name="name" required maxLength={24} autoComplete="nickname" />
        <button>Play</button>
      </div>
    </form>
  )
}

function Final({ game }: { game: PublicGame }): ReactElement {
  return (
    <p className="notice">
      <strong>{`You scored ${game.position.score}.`}</strong>
      <span>There is a new board every midnight.</span>
    </p>
  )
}

function Scores({ scores, isPast }: Pick<Edition, 'scores'> & { isPast: boolean }): ReactElement {
  return (
    <>
      <h2>Leaderboard</h2>
      {scores.length === 0 && (
        <p>
          {isPast ? 'Nobody has finished this game.' : 'Nobody has finished yet. Be the first.'}
        </p>
      )}
      <ol>
        {scores.map(({ rank, name, score, isYou }) => (
          <li key={name} aria-current={isYou}>
            <span>{rank}</span>
            <bdi>{name}</bdi>
            <b>{score}</b>
          </li>
        ))}
      </ol>
    </>
  )
}
