import { formatRules } from '@lines/core'
import { LinesBoard, useLinesState } from '@lines/react'
import { useEffect, useLayoutEffect, type ReactElement } from 'react'
import { useHint } from '../../addons/coach/useHint.js'
import { nameOfMode, type Mode } from '../../model/modes.js'
import { entryId } from '../../addons/scoreboard/entry.js'
import { Scoreboard } from '../../addons/scoreboard/ScoreTable.js'
import { useStandings } from '../../addons/scoreboard/scoreboard.js'
import { useLooks } from '../../state/looks.js'
import { changeSettings, useSettings } from '../../state/settings.js'
import { Hud } from '../../ui/Hud.js'
import { BoardPage } from '../../ui/layouts.js'
import { useWords } from '../../state/words.js'
import { useAttempt, writeAttempt } from '../../state/attempts.js'
import { Celebration } from './Celebration.js'
import { DailyCard } from './DailyCard.js'
import { Ending } from './Ending.js'
import { HowToPlay } from './HowToPlay.js'
import { markOf } from '../../model/scoreToBeat.js'
import { PlayControls } from './PlayControls.js'
import { counts, seatOf } from '../../state/games.js'

/** A mode's game, with its scoreboard. */
export function PlayPage({ mode }: { mode: Mode }): ReactElement {
  const words = useWords()
  const looks = useLooks()
  const { store, connect, restart } = seatOf(mode)
  const { game, best, ready, undo } = useLinesState(store, (state) => state)
  const standings = useStandings(formatRules(mode.rules))
  const attempt = useAttempt(mode.path, game)
  useLayoutEffect(() => connect(), [connect])
  useEffect(() => {
    if (useSettings.getState().mode !== mode.path) changeSettings({ mode: mode.path })
  }, [mode])

  const { score, turn, over } = game.position
  const counted = counts(mode, game, attempt)
  const id = entryId(game, attempt.attempt)
  const other = standings?.top.find((entry) => entry.id !== id)?.score ?? 0
  const rival = Math.max(attempt.bestBefore, other)
  const mark = markOf({ mode, position: game.position, counted, rival, best })
  const ahead = standings !== undefined && mark.ahead
  const [label, cheer] =
    mode.kind === 'challenge' ? [words.toBeat, words.beaten] : [words.board.best, words.newBest]
  const isDaily = mode.kind === 'daily'
  const { hint, ask } = useHint(game.position, () => {
    if (counted) writeAttempt(mode.path, { ...attempt, hinted: true })
  })

  return (
    <BoardPage
      title={nameOfMode(mode, words)}
      path={mode.path}
      rules={mode.rules}
      hud={<Hud position={game.position} last={{ label, value: mark.value, glowing: ahead }} />}
      board={
        <>
          <LinesBoard
            {...looks}
            store={store}
            hud={false}
            hint={hint}
            renderGameOver={() => (
              <Ending
                game={game}
                cheer={ahead ? cheer : undefined}
                id={id}
                standings={standings}
                isDaily={isDaily}
                onPlayAgain={restart}
              />
            )}
          />
          {standings && ready && <Celebration on={ahead} text={cheer} quiet={over} />}
        </>
      }
      controls={
        <PlayControls
          game={game}
          isDaily={isDaily}
          counted={counted}
          onUndo={undo}
          onHint={ask}
          onRestart={restart}
        />
      }
    >
      {standings && (
        <>
          {isDaily && <DailyCard game={game} dailies={standings.dailies} practising={!counted} />}
          {mode.kind === 'practice' && <p className="card">{words.notCounted}</p>}
          <section className="card">
            <h2 className="label">
              {words.bestGames}
              <a href="#/scores">{words.allScores}</a>
            </h2>
            <Scoreboard
              standings={standings}
              live={
                counted
                  ? { id, score, turns: turn, assisted: game.undos || attempt.hinted ? 1 : 0 }
                  : undefined
              }
            />
          </section>
          <HowToPlay rules={mode.rules} />
        </>
      )}
    </BoardPage>
  )
}
