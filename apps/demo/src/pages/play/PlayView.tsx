import type { Position } from '@lines/core'
import { LinesBoard } from '@lines/react'
import { useLayoutEffect, useState, type ReactElement } from 'react'
import { useHint } from '../../addons/coach/useHint.js'
import { TOP } from '../../addons/scoreboard/ranking.js'
import { coach } from '../../state/addons.js'
import { useLooks } from '../../state/looks.js'
import type { ModeGame } from '../../state/modeGame.js'
import { useWords } from '../../state/words.js'
import { BoardPage } from '../../ui/layouts.js'
import { PageHud } from '../../ui/PageHud.js'
import { Scoreboard } from '../../ui/Scoreboard.js'
import { Celebration } from './Celebration.js'
import { DailyCard, type Days } from './DailyCard.js'
import { Ending } from './Ending.js'
import { HowToPlay } from './HowToPlay.js'
import { ModeLine } from './ModeLine.js'
import { PlayControls } from './PlayControls.js'
import { useStanding } from './useStanding.js'

// A board that is this much wider than tall has no room for the end panel.
const FLAT = 1.3

/** A mode's game, with its scoreboard. A daily mode comes with its `days`. */
export function PlayView({ playing, days }: { playing: ModeGame; days?: Days }): ReactElement {
  const words = useWords()
  const looks = useLooks()
  const { mode, store, connect, markHinted } = playing
  useLayoutEffect(() => connect(), [connect])
  const standing = useStanding(playing)
  const { game, results, ranking, live, toBeat, ahead } = standing
  const { position } = game
  const { hint, ask } = useHint(coach, position, markHinted)

  const [putAsideAt, setPutAsideAt] = useState<Position>()
  const isAside = putAsideAt === position || mode.rules.width > FLAT * mode.rules.height
  const [label, cheer] =
    mode.target === undefined ? [words.board.best, words.newBest] : [words.toBeat, words.beaten]

  return (
    <BoardPage
      title={words.modes[mode.name].name}
      path={mode.path}
      rules={mode.rules}
      hud={<PageHud position={position} last={{ label, value: toBeat, glowing: ahead }} />}
      board={
        <>
          <LinesBoard
            {...looks}
            store={store}
            hud={false}
            hint={hint}
            renderGameOver={() =>
              isAside ? null : (
                <Ending
                  {...{ playing, standing, days }}
                  onPutAside={() => setPutAsideAt(position)}
                />
              )
            }
          />
          {results && <Celebration on={ahead} text={cheer} quiet={position.over} />}
        </>
      }
      controls={<PlayControls {...{ playing, game }} counted={live !== undefined} onHint={ask} />}
    >
      {position.over && isAside && <Ending {...{ playing, standing, days }} />}
      {!days && <ModeLine mode={mode} />}
      {results && (
        <>
          {days && <DailyCard {...{ days, results }} mode={mode} practising={!live} />}
          <section className="card">
            <h2 className="label">
              <span>{words.bestGames}</span>
              <a href="#/scores">{words.allScores}</a>
            </h2>
            <Scoreboard ranking={ranking} count={TOP} live={live} unread={!!results.error} />
          </section>
          <HowToPlay rules={mode.rules} />
        </>
      )}
    </BoardPage>
  )
}
