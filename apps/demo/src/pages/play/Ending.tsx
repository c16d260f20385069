import type { Game } from '@lines/core'
import { LinesPanel } from '@lines/react'
import type { MouseEvent, ReactElement } from 'react'
import { dayOfGame } from '../../model/days.js'
import { gamePath } from '../../model/routes.js'
import { scoreboard } from '../../state/addons.js'
import type { Standings } from '../../addons/scoreboard/standings.js'
import { NAME_LENGTH } from '../../model/settings.js'
import { changeSettings, useSettings } from '../../state/settings.js'
import { linkTo } from '../../platform/share.js'
import { share } from '../../state/share.js'
import { useWords } from '../../state/words.js'
import { shareDaily } from './shareDaily.js'

interface EndingProps {
  game: Game
  /** The title for a game that beat the score it was up against. */
  cheer?: string
  /** The id that the game has on the scoreboard. */
  id: string
  standings?: Standings
  isDaily: boolean
  onPlayAgain: () => void
}

/** The panel over a finished game. */
export function Ending({
  game,
  cheer,
  id,
  standings,
  isDaily,
  onPlayAgain,
}: EndingProps): ReactElement {
  const words = useWords()
  const { name } = useSettings()
  const rank = (standings?.top.findIndex((entry) => entry.id === id) ?? -1) + 1
  const day = isDaily && dayOfGame(game)
  const result = words.board.result(game.position.score, game.position.turn)

  function playAgain({ currentTarget }: MouseEvent): void {
    // The button is about to go, and would take the focus with it.
    currentTarget
      .closest('.board')
      ?.querySelector<HTMLElement>('[tabindex="0"]')
      ?.focus({ preventScroll: true })
    onPlayAgain()
  }

  return (
    <LinesPanel
      className="panel"
      aria-label={words.board.gameOver}
      title={cheer ?? words.board.gameOver}
      data-cheer={cheer && ''}
    >
      <p>{result}</p>
      {rank > 0 && (
        <label className="small">
          {words.place(rank)}
          <input
            value={name}
            placeholder={words.yourName}
            aria-label={words.yourName}
            maxLength={NAME_LENGTH}
            autoComplete="nickname"
            onChange={({ target: { value } }) => {
              changeSettings({ name: value })
              void scoreboard.rename(id, value)
            }}
          />
        </label>
      )}
      <button className="button primary" onClick={playAgain}>
        {words.board.playAgain}
      </button>
      <div className="buttons">
        <a className="button" href={`#/${gamePath('review', game)}`}>
          {words.review}
        </a>
        <button
          className="button"
          onClick={() =>
            void (day
              ? shareDaily(day, standings?.dailies ?? [])
              : share(linkTo(gamePath('game', game))))
          }
        >
          {words.share}
        </button>
      </div>
    </LinesPanel>
  )
}
