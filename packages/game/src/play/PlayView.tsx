import { seek, type Position } from '@lines/core'
import { LinesBoard, LinesEnding, useLinesState, type LinesStore } from '@lines/react'
import { Suspense, useEffect, useState } from 'react'
import type { ComponentProps, ReactElement, ReactNode } from 'react'
import { wordsOfMode } from '../model/modes.js'
import { useGame } from '../shell/context.js'
import { useLooks } from '../shell/looks.js'
import { useIsUp } from '../shell/useIsUp.js'
import { Boundary } from '../ui/Boundary.js'
import { Celebration } from '../ui/Celebration.js'
import { BoardPage } from '../ui/layouts.js'
import { lazyPart } from '../ui/lazyPart.js'
import { PageHud } from '../ui/PageHud.js'
import { BestGames } from './BestGames.js'
import { DailySign } from './DailySign.js'
import { HowToPlay } from './HowToPlay.js'
import { isFlat } from './isFlat.js'
import type { ModeGame } from './modeGame.js'
import { ModeLine } from './ModeLine.js'
import { PlayControls } from './PlayControls.js'
import { useLazyHint } from './useLazyHint.js'
import { useOnBoard } from './useOnBoard.js'
import { useStanding, type Standing } from './useStanding.js'

const loadEnding = (): Promise<typeof import('./Ending.js')> => import('./Ending.js')
const Ending = lazyPart(loadEnding, 'Ending')

interface PlayViewProps {
  playing: ModeGame
  /** Draws what stands in place of the mode's one line. */
  renderCard?: (standing: Standing) => ReactNode
  /** Leaves another day's game for today's. */
  onPlayToday?: () => void
}

/** A mode's game, with its scoreboard. */
export function PlayView({ playing, renderCard, onPlayToday }: PlayViewProps): ReactElement {
  const { words } = useGame()
  const { mode, store } = playing
  useOnBoard(playing)
  const standing = useStanding(playing)
  const { game, results, unread, ranking, live, toBeat, ahead } = standing
  const { position } = game
  const { marks, sentence, ask } = useLazyHint(playing)
  const paused = useLinesState(store, (state) => state.paused)
  const isWon = position.outcome === 'goal'
  const looks = useLooks(mode.rules, isWon)

  // The best games are read with the board, which must not wait for their table to be drawn.
  const hasScores = useIsUp() && (results !== undefined || ranking.length > 0)

  const [putAsideAt, setPutAsideAt] = useState<Position>()
  const isAside = putAsideAt === position || isFlat(mode.rules)
  const [label, cheer] =
    mode.target === undefined ? [words.board.best, words.newBest] : [words.toBeat, words.beaten]

  // Fetched with the first move, so that it is there even if the connection is gone by the end.
  const hasMoved = position.turn > 0
  useEffect(() => {
    if (hasMoved) loadEnding().catch(() => undefined)
  }, [hasMoved])
  const ending = (onPutAside?: () => void): ReactElement => (
    <Boundary
      fallback={
        <LinesEnding
          store={store}
          theme={looks.theme}
          messages={words.board}
          onPlayAgain={playing.restart}
        />
      }
    >
      <Suspense>
        <Ending {...{ playing, standing, onPlayToday, onPutAside }} />
      </Suspense>
    </Boundary>
  )

  return (
    <BoardPage
      title={wordsOfMode(mode, words).name}
      path={mode.path}
      rules={mode.rules}
      hud={
        <TickingHud
          store={store}
          position={paused ? { ...position, next: [] } : position}
          friend={mode.friend && seek(mode.friend, position.turn).position.score}
          last={{ label, value: toBeat, glowing: ahead }}
        />
      }
      board={
        <>
          <LinesBoard
            {...looks}
            store={store}
            hud={false}
            {...marks}
            renderGameOver={() => (isAside ? null : ending(() => setPutAsideAt(position)))}
          />
          {results && (
            <Celebration
              text={isWon ? words.board.ended('goal') : ahead ? cheer : undefined}
              quiet={position.over}
            />
          )}
        </>
      }
      controls={
        <PlayControls
          playing={playing}
          hint={marks.hint}
          counted={live !== undefined}
          onHint={ask}
        />
      }
    >
      {position.over && isAside && ending()}
      {renderCard ? (
        renderCard(standing)
      ) : (
        <div className="lg-stacked-lines">
          <ModeLine mode={mode} score={position.score} />
          <p className="lg-mode-line lg-reason" aria-live="polite" hidden={paused}>
            {sentence}
          </p>
        </div>
      )}
      {!mode.daily && <DailySign />}
      {hasScores && (
        <>
          <BestGames ranking={ranking} live={live} unread={unread} />
          <HowToPlay rules={mode.rules} />
        </>
      )}
    </BoardPage>
  )
}

/** The HUD with a store's clock, which is the only part of the page that renders as it ticks. */
function TickingHud({
  store,
  ...hud
}: ComponentProps<typeof PageHud> & { store: LinesStore }): ReactElement {
  return <PageHud {...hud} secondsLeft={useLinesState(store, (state) => state.secondsLeft)} />
}
