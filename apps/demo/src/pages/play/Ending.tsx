import { LinesPanel } from '@lines/react'
import type { LinesEntry } from '@lines/react/scoreboard'
import type { ReactElement } from 'react'
import { TOP } from '../../model/results.js'
import { resultOfDay } from '../../model/counting.js'
import { streakUpTo } from '../../model/results.js'
import { gamePath } from '../../model/routes.js'
import { challengeVerdict } from '../../model/scoreToBeat.js'
import { NAME_LENGTH } from '../../model/settings.js'
import type { ModeGame } from '../../state/modeGame.js'
import { scoreboard } from '../../state/player.js'
import { changeSettings, useSettings } from '../../state/settings.js'
import { shareGame } from '../../state/share.js'
import { usePageWords } from '../../state/words.js'
import { focusBoard } from '../../ui/focusBoard.js'
import { shareDaily } from './shareDaily.js'
import type { Standing } from './useStanding.js'

interface EndingProps {
  playing: ModeGame
  standing: Standing
  /** Takes the place of playing again, after another day's game. */
  onPlayToday?: () => void
  /** Moves the panel from the board to its side. It is left out once the panel is there. */
  onPutAside?: () => void
}

/** The panel of a finished game. */
export function Ending({ playing, standing, onPlayToday, onPutAside }: EndingProps): ReactElement {
  const words = usePageWords()
  const { theme } = useSettings()
  const { mode, restart } = playing
  const { game, results, ranking, live, ahead } = standing
  const { score, turn, outcome = 'full' } = game.position
  const rank = ranking.slice(0, TOP).findIndex((entry) => entry.id === live?.id) + 1
  const entries = results?.entries ?? []
  const dayResult = resultOfDay(entries, mode.day)
  const named = words.board.ended(outcome)
  const ownTitle = ahead && !mode.rules.goal ? words.newBest : named
  const title = mode.target === undefined ? ownTitle : challengeVerdict(score, mode.target, words)

  function playAgain(): void {
    focusBoard()
    if (onPlayToday) onPlayToday()
    else restart(game)
  }

  function share(): Promise<void> {
    return dayResult
      ? shareDaily(mode, dayResult, streakUpTo(entries, dayResult.day!))
      : shareGame(game)
  }

  return (
    <LinesPanel
      className={onPutAside ? 'panel' : 'panel aside'}
      aria-label={words.board.gameOver}
      title={title}
      data-outcome={outcome}
      data-cheer={ahead || undefined}
      theme={theme}
      messages={words.board}
      onDismiss={
        onPutAside &&
        (() => {
          focusBoard()
          onPutAside()
        })
      }
    >
      {outcome !== 'full' && title !== named && <b>{named}</b>}
      <p>{words.board.result(score, turn)}</p>
      {dayResult && !live && (
        <p className="small">
          {words.resultThatCounts(words.board.result(dayResult.score, dayResult.turns))}
        </p>
      )}
      {rank > 0 && <NameField entry={ranking[rank - 1]!} rank={rank} />}
      <button className="button primary" onClick={playAgain}>
        {onPlayToday ? words.playToday : words.board.playAgain}
      </button>
      <div className="buttons">
        <a className="button" href={`#/${gamePath('review', game)}`}>
          {words.review}
        </a>
        <button className="button" onClick={() => void share()}>
          {words.share}
        </button>
      </div>
    </LinesPanel>
  )
}

/** The game's place, and its own name, which later games then start with. */
function NameField({ entry, rank }: { entry: LinesEntry; rank: number }): ReactElement {
  const words = usePageWords()
  return (
    <label className="small">
      <span>{words.place(rank)}</span>
      <input
        value={entry.name}
        placeholder={words.yourName}
        aria-label={words.yourName}
        maxLength={NAME_LENGTH}
        autoComplete="nickname"
        onChange={({ target: { value: name } }) => {
          changeSettings({ name })
          scoreboard.edit(entry, { name })
        }}
      />
    </label>
  )
}
