import { focusFirst, LinesEnding } from '@lines/react'
import type { LinesGameResult } from '@lines/react/profile'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { resultOfDay, streakUpTo, TOP } from '../model/results.js'
import { gamePath } from '../model/routes.js'
import { NAME_LENGTH } from '../model/settings.js'
import { useGame, useProfile } from '../shell/context.js'
import { focusBoard } from '../shell/keys.js'
import { shareGame } from '../shell/share.js'
import { ButtonLink, Button } from '../ui/buttons.js'
import { isFlat } from './isFlat.js'
import type { ModeGame } from './modeGame.js'
import { NextDaily } from './NextDaily.js'
import { shareDaily } from './shareDaily.js'
import { Stars } from './Stars.js'
import type { Standing } from './useStanding.js'
import { challengeVerdict, compare, formOf, nextSteps, reasonOf, type Step } from './verdict.js'

// As long as a panel over the board takes to arrive.
const ARRIVAL_MS = 700

// An ending that is opened again after this long is no longer news.
const NEWS_MS = 3_600_000

interface EndingProps {
  playing: ModeGame
  standing: Standing
  /** Leads to today's game, after another day's. */
  onPlayToday?: () => void
  /** Moves the panel from the board to its side. It is left out once the panel is there. */
  onPutAside?: () => void
}

/** The panel of a finished game: why it ended, how it compares, and what to do next. */
export function Ending({ playing, standing, onPlayToday, onPutAside }: EndingProps): ReactElement {
  const whole = useGame()
  const { words, looks, offer, root } = whole
  const { mode, restart } = playing
  const { game, results, unread, ranking, live, ahead, rival } = standing
  const { position } = game
  const { score } = position
  const entries = results ?? []
  const dayResult = resultOfDay(entries, mode.day)
  const top = results ? ranking.slice(0, TOP) : []
  const rank = top.findIndex((entry) => entry.documentId === live?.id) + 1
  const isChallenge = mode.target !== undefined

  const finished = results && live && !unread ? formOf(mode, results, live.id) : undefined
  // A game that was abandoned can hold the best too.
  const form = finished && (isChallenge ? finished : { ...finished, best: rival })
  const isPuzzleSolved = useProfile(({ puzzles }) => Boolean(puzzles[mode.day ?? '']?.solved))
  const waiting = onPlayToday ? 'today' : isPuzzleSolved ? undefined : 'puzzle'
  const [first, ...others] = nextSteps({ mode, position, form, offer, waiting })

  const reason = reasonOf(position, words)
  const [openedAt] = useState(Date.now)
  const date = entries.find((entry) => entry.documentId === live?.id)?.date ?? 0
  const isNews = openedAt - Math.max(date, playing.endedAt()) < NEWS_MS
  // A mode's best can rank below a Daily or a challenge of the same rules.
  const isNewBest = isNews && ahead && rank <= 1
  const ownTitle = isNewBest && !mode.rules.goal ? words.newBest : reason
  const streak = dayResult && live && !dayResult.late ? streakUpTo(entries, dayResult.day!) : 0
  const streakTitle = streak > 1 ? words.streak(streak) : words.today.streakBegun
  const usualTitle = isChallenge ? challengeVerdict(score, mode.target!, words) : ownTitle
  const title = streak ? streakTitle : usualTitle

  // The board gives its focus to a panel over it, but knows nothing of one beside it.
  const panel = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!isFlat(mode.rules)) return undefined
    const timer = setTimeout(() => {
      if (root.querySelector('.lg-board:focus-within') && panel.current)
        focusFirst(panel.current, { preventScroll: true })
    }, ARRIVAL_MS)
    return () => clearTimeout(timer)
  }, [root, mode.rules])

  function share(): Promise<void> {
    return dayResult
      ? shareDaily(mode, dayResult, streakUpTo(entries, dayResult.day!), whole)
      : shareGame(game, whole)
  }

  function draw(step: Step, tone?: 'primary'): ReactElement {
    const link = (to: string, label: string): ReactElement => (
      <ButtonLink key={step} to={to} tone={tone}>
        {label}
      </ButtonLink>
    )
    const button = (onClick: () => void, label: string): ReactElement => (
      <Button key={step} onClick={onClick} tone={tone}>
        {label}
      </Button>
    )
    return {
      again: () => button(() => (focusBoard(whole), restart()), words.board.playAgain),
      today: () => button(() => (focusBoard(whole), onPlayToday?.()), words.playToday),
      share: () => button(() => void share(), words.share),
      review: () => link(gamePath('review', game), words.review),
      lesson: () => link('lesson', words.learn),
      puzzle: () => link('puzzle', words.dailyPuzzle),
      journey: () => link('journey', words.journey.title),
    }[step]()
  }

  const nameField = rank > 0 && isNews && <NameField entry={ranking[rank - 1]!} rank={rank} />
  // A Daily's stars say how good its score is.
  const isCompared = form && (mode.day ? isNewBest : form.games > 0 || !isChallenge)

  return (
    <LinesEnding
      ref={panel}
      store={playing.store}
      className={`lg-panel lg-ending${onPutAside ? '' : ' lg-aside'}`}
      aria-label={words.board.gameOver}
      title={title}
      data-cheer={streak > 0 || (isChallenge ? ahead : isNewBest) || undefined}
      theme={looks.theme}
      messages={words.board}
      onPlayAgain={null}
      onDismiss={onPutAside && (() => (focusBoard(whole), onPutAside()))}
    >
      {mode.stars && <Stars stars={mode.stars} score={score} />}
      <p className="lg-verdict">
        {title !== reason && <b>{reason}</b>}
        {isCompared && <span>{compare(score, form, words)}</span>}
        {rank > 0 && !isNews && <span>{words.place(rank)}</span>}
        {dayResult && !live && (
          <span>
            {words.resultThatCounts(words.board.result(dayResult.score, dayResult.turns))}
          </span>
        )}
      </p>
      {!mode.day && nameField}
      {draw(first!, 'primary')}
      {mode.day && !onPlayToday && <NextDaily />}
      {mode.day && nameField}
      {others.length > 0 && <div className="lg-buttons">{others.map((step) => draw(step))}</div>}
    </LinesEnding>
  )
}

/** The game's place, and its own name, which later games then start with. */
function NameField({ entry, rank }: { entry: LinesGameResult; rank: number }): ReactElement {
  const { words, visit } = useGame()
  return (
    <label className="lg-signature">
      <span>{words.place(rank)}</span>
      <input
        value={entry.name}
        placeholder={words.yourName}
        aria-label={words.yourName}
        maxLength={NAME_LENGTH}
        autoComplete="nickname"
        onChange={({ target: { value: name } }) => {
          visit.changeSettings({ name })
          visit.profile.edit(entry, { name })
        }}
      />
    </label>
  )
}
