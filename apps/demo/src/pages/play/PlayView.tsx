import type { Position } from '@lines/core'
import { LinesBoard, useLinesState, type LinesStore } from '@lines/react'
import { Suspense, useEffect, useLayoutEffect, useState } from 'react'
import type { ComponentProps, ReactElement, ReactNode } from 'react'
import { useLooks } from '../../state/looks.js'
import type { ModeGame } from '../../state/modeGame.js'
import { useWords } from '../../state/words.js'
import { lazyPage } from '../../ui/lazyPage.js'
import { BoardPage } from '../../ui/layouts.js'
import { PageHud } from '../../ui/PageHud.js'
import { Scoreboard } from '../../ui/Scoreboard.js'
import { Celebration } from '../../ui/Celebration.js'
import { HowToPlay } from './HowToPlay.js'
import { ModeLine } from './ModeLine.js'
import { PlayControls } from './PlayControls.js'
import { useLazyHint } from './useLazyHint.js'
import { useStanding, type Standing } from './useStanding.js'

// A board that is this much wider than tall has no room for the end panel.
const FLAT = 1.3

const Ending = lazyPage(() => import('./Ending.js'), 'Ending')

interface PlayViewProps {
  playing: ModeGame
  /** Draws what stands in place of the mode's one line. */
  renderCard?: (standing: Standing) => ReactNode
  /** Leaves another day's game for today's. */
  onPlayToday?: () => void
}

/** A mode's game, with its scoreboard. */
export function PlayView({ playing, renderCard, onPlayToday }: PlayViewProps): ReactElement {
  const words = useWords()
  const { mode, store, connect } = playing
  useLayoutEffect(() => connect(), [connect])
  const standing = useStanding(playing)
  const { game, results, ranking, live, toBeat, ahead } = standing
  const { position } = game
  const { marks, sentence, ask } = useLazyHint(playing, position)
  const isWon = position.outcome === 'goal'
  const looks = useLooks(isWon)

  const [putAsideAt, setPutAsideAt] = useState<Position>()
  const isAside = putAsideAt === position || mode.rules.width > FLAT * mode.rules.height
  const [label, cheer] =
    mode.target === undefined ? [words.board.best, words.newBest] : [words.toBeat, words.beaten]

  // Fetched with the first move, so that it is there even if the connection is gone by the end.
  const hasMoved = position.turn > 0
  useEffect(() => (hasMoved ? Ending.preload() : undefined), [hasMoved])
  const ending = (onPutAside?: () => void): ReactElement => (
    <Suspense>
      <Ending {...{ playing, standing, onPlayToday, onPutAside }} />
    </Suspense>
  )

  return (
    <BoardPage
      title={words.modes[mode.name].name}
      path={mode.path}
      rules={mode.rules}
      hud={
        <TickingHud
          store={store}
          position={position}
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
          {...{ playing, game }}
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
        <div className="stacked-lines">
          <ModeLine mode={mode} />
          <p className="mode-line reason" aria-live="polite">
            {sentence}
          </p>
        </div>
      )}
      {results && (
        <>
          <section className="card">
            <h2 className="label">
              <span>{words.bestGames}</span>
              <a href="#/scores">{words.allScores}</a>
            </h2>
            <Scoreboard ranking={ranking} live={live} unread={!!results.error} />
          </section>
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
