import { starsOf } from '@lines/puzzles/journey'
import { LinesBoard } from '@lines/react'
import { useLayoutEffect, type ReactElement } from 'react'
import { describePay, isPointEach } from '../model/describePay.js'
import { describeTask } from '../model/describeTask.js'
import { DailySign, gameOfMode, HowToPlay, PlayControls } from '../play/index.js'
import { useLazyHint, useOnBoard, usePageState } from '../play/index.js'
import { useGame, useWords } from '../shell/context.js'
import { useLooks } from '../shell/looks.js'
import { BadLink } from '../ui/BadLink.js'
import { Celebration } from '../ui/Celebration.js'
import { Icon } from '../ui/Icon.js'
import { BoardPage } from '../ui/layouts.js'
import { Link } from '../ui/Link.js'
import { PageHud } from '../ui/PageHud.js'
import { RuleTags } from '../ui/RuleTags.js'
import { StarRow } from '../ui/StarRow.js'
import { movesFor } from './progress.js'
import { StageEnding } from './StageEnding.js'
import { stops, stopsOf, titleOfStop, type Stop } from './stops.js'
import { useProgress } from './useProgress.js'

/** The stage that an id names. Only the map keeps a stage shut, so a link to any of them works. */
export function StagePage({ id }: { id: string }): ReactElement {
  const words = useWords()
  const stop = stops.find((stop) => stop.id === id)
  if (stop) return <StageView stop={stop} />
  return <BadLink text={words.journey.noSuchStage} to="journey" label={words.journey.title} />
}

function StageView({ stop }: { stop: Stop }): ReactElement {
  const { words, visit } = useGame()
  const playing = gameOfMode(visit, stop.mode)
  const { store, clearEnding } = playing
  useOnBoard(playing)
  useLayoutEffect(clearEnding, [clearEnding])

  const { game, details } = usePageState(store)
  const { position } = game
  const { rules } = stop.mode
  const isWon = position.outcome === 'goal'
  const looks = useLooks(rules, isWon)
  const { marks, sentence, ask } = useLazyHint(playing)
  const assisted = details.hinted || game.undos > 0
  // What this try has earned, or could still earn with its next move.
  const stars = starsOf(stop, { turns: position.turn + (position.over ? 0 : 1), assisted })
  const isFirst = stopsOf(stop.chapter)[0] === stop

  return (
    <BoardPage
      title={titleOfStop(stop, words)}
      back="journey"
      rules={rules}
      hud={<PageHud position={position} />}
      board={
        <>
          <LinesBoard
            {...looks}
            {...marks}
            store={store}
            hud={false}
            renderGameOver={() => <StageEnding {...{ stop, playing, game, stars }} />}
          />
          <Celebration text={isWon ? words.board.ended('goal') : undefined} quiet />
        </>
      }
      controls={
        <PlayControls playing={playing} hint={marks.hint} counted={false} isStage onHint={ask} />
      }
    >
      <div className="lg-stacked-lines">
        <div className="lg-mode-line lg-stage-line" data-over={position.over}>
          {isFirst && <p className="lg-teach">{words.journey.chapters[stop.chapter].teach}</p>}
          <p className="lg-task">{describeTask(rules, words)}</p>
          {rules.lineLength !== 5 && <b>{words.linesOf(rules.lineLength)}</b>}
          {!isPointEach(rules) && <b>{describePay(rules, words)}</b>}
          <p className="lg-in-reach">
            <StarRow earned={stars} />
            <span>{words.journey.inReach(movesFor(stop, stars) - position.turn)}</span>
          </p>
        </div>
        <p className="lg-mode-line lg-reason" aria-live="polite">
          {sentence}
        </p>
      </div>
      <DailySign />
      <StageCard stop={stop} />
      <HowToPlay rules={rules} />
    </BoardPage>
  )
}

/** Where a stage stands on the Journey, and what each star takes. */
function StageCard({ stop }: { stop: Stop }): ReactElement {
  const words = useWords()
  const { journey } = words
  const best = useProgress()?.starsAt(stop) ?? 0
  return (
    <section className="lg-card">
      <h2 className="lg-label">
        <span>{journey.chapters[stop.chapter].title}</span>
        <Link to="journey">{journey.map}</Link>
      </h2>
      <p className="lg-result">{titleOfStop(stop, words)}</p>
      <ul className="lg-star-steps">
        {[1, 2, 3].map((stars) => (
          <li key={stars}>
            <StarRow earned={stars} />
            <span>{journey.starTakes(stars, movesFor(stop, stars))}</span>
            {stars <= best && <Icon name="tick" label={words.achievements.earned} />}
          </li>
        ))}
      </ul>
      <RuleTags rules={stop.mode.rules} />
    </section>
  )
}
