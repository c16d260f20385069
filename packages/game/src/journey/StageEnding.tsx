import type { Game } from '@lines/core'
import { LinesEnding } from '@lines/react'
import type { ReactElement } from 'react'
import { describeMiss } from '../model/describeTask.js'
import { reasonOf, type ModeGame } from '../play/index.js'
import { useGame } from '../shell/context.js'
import { focusBoard } from '../shell/keys.js'
import { Button, ButtonLink } from '../ui/buttons.js'
import { StarRow } from '../ui/StarRow.js'
import { movesFor, shareOfGoal } from './progress.js'
import { stops, stopsOf, type Stop } from './stops.js'
import { useProgress } from './useProgress.js'

// A loss that got this far was a near one.
const NEAR = 0.7

interface StageEndingProps {
  stop: Stop
  playing: ModeGame
  game: Game
  /** What the try has earned, if it is won. */
  stars: number
}

/** The panel after a try: its stars and the way on, or how near it came. */
export function StageEnding({ stop, playing, game, stars }: StageEndingProps): ReactElement {
  const whole = useGame()
  const { words, looks } = whole
  const { journey } = words
  const { position } = game
  const progress = useProgress()
  const isWon = position.outcome === 'goal'
  const share = shareOfGoal(position, stop)
  const lostTitle = share >= NEAR ? journey.soClose : reasonOf(position, words)

  const following = stops[stop.number]
  const onward = following && (isWon || progress?.isOpen(following)) && following.mode.path
  const retry = (tone?: 'primary'): ReactElement => (
    <Button tone={tone} onClick={() => (focusBoard(whole), playing.restart())}>
      {words.tryAgain}
    </Button>
  )
  const toMap = (tone?: 'primary'): ReactElement => (
    <ButtonLink tone={tone} to="journey">
      {journey.map}
    </ButtonLink>
  )

  function remark(): string | undefined {
    const isDone = (some: readonly Stop[]): boolean => some.every((each) => progress?.starsAt(each))
    const chapter = stopsOf(stop.chapter)
    if (stop === stops.at(-1) && isDone(stops)) return journey.allWon
    if (stop === chapter.at(-1) && isDone(chapter))
      return words.chapterDone(journey.chapters[stop.chapter].title)
    if (stars === 3) return undefined
    return journey.nextStar(journey.starTakes(stars + 1, movesFor(stop, stars + 1)))
  }

  return (
    <LinesEnding
      store={playing.store}
      className="lg-panel lg-ending lg-stage-ending"
      aria-label={words.board.gameOver}
      title={isWon ? journey.won[stars - 1] : lostTitle}
      data-cheer={isWon || undefined}
      theme={looks.theme}
      messages={words.board}
      onPlayAgain={null}
    >
      {isWon ? (
        <>
          <StarRow earned={stars} />
          <p className="lg-verdict">{remark()}</p>
          {onward ? (
            <ButtonLink tone="primary" to={onward}>
              {journey.nextStage}
            </ButtonLink>
          ) : (
            toMap('primary')
          )}
          <div className="lg-buttons">
            {stars < 3 && retry()}
            {onward && toMap()}
          </div>
        </>
      ) : (
        <>
          <progress value={share} aria-hidden />
          <p className="lg-verdict">{describeMiss(position, words)}</p>
          {retry('primary')}
          <div className="lg-buttons">
            {toMap()}
            {onward && <ButtonLink to={onward}>{journey.nextStage}</ButtonLink>}
          </div>
        </>
      )}
    </LinesEnding>
  )
}
