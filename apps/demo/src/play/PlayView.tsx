import { formatRules } from '@lines/core'
import { LinesBoard, useLinesState } from '@lines/react'
import { useEffect, useLayoutEffect, type ReactElement } from 'react'
import { useHint } from '../coach/useHint.js'
import { nameOfMode, type Mode } from '../modes/mode.js'
import { entryId } from '../scoreboard/entry.js'
import { Scoreboard } from '../scoreboard/Scoreboard.js'
import { useStandings } from '../scoreboard/scores.js'
import { useLooks } from '../settings/looks.js'
import { changeSettings, useSettings } from '../settings/settings.js'
import { Hud } from '../shell/Hud.js'
import { BoardPage } from '../shell/layouts.js'
import { useWords } from '../words/words.js'
import { readAttempt, useAttempts, writeAttempt } from './attempt.js'
import { Celebration } from './Celebration.js'
import { DailyCard } from './DailyCard.js'
import { Ending } from './Ending.js'
import { HowToPlay } from './HowToPlay.js'
import { PlayControls } from './PlayControls.js'
import { counts, seatOf } from './seat.js'

/** A mode's game, with its scoreboard. */
export function PlayView({ mode }: { mode: Mode }): ReactElement {
  const words = useWords()
  const looks = useLooks()
  const { store, connect, restart } = seatOf(mode)
  const { game, best, ready, undo } = useLinesState(store, (state) => state)
  const standings = useStandings(formatRules(mode.rules))
  // Renders again when the attempt, which is read below, is written.
  useAttempts()
  useLayoutEffect(() => connect(), [connect])
  useEffect(() => {
    if (useSettings.getState().mode !== mode.path) changeSettings({ mode: mode.path })
  }, [mode])

  const { score, turn, over } = game.position
  const attempt = readAttempt(mode.path, game)
  const counted = counts(mode, game, attempt)
  const id = entryId(game, attempt.attempt)
  const rival = standings?.top.find((entry) => entry.id !== id)?.score ?? 0
  const toBeat = mode.target ?? Math.max(attempt.bestBefore, rival)
  // A first game has nothing to pass on its way, so it is cheered at its end.
  const ahead =
    Boolean(standings) &&
    score > toBeat &&
    (over || toBeat > 0) &&
    (counted || mode.kind === 'challenge')
  const cheer = mode.target === undefined ? words.newBest : words.beaten
  const isDaily = mode.kind === 'daily'
  const mark =
    mode.target === undefined
      ? {
          label: words.board.best,
          value: Math.max(isDaily ? 0 : best, toBeat, counted ? score : 0),
        }
      : { label: words.toBeat, value: mode.target }
  const { hint, ask } = useHint(game.position, () => {
    if (counted) writeAttempt(mode.path, { ...attempt, hinted: true })
  })

  return (
    <BoardPage
      title={nameOfMode(mode, words)}
      path={mode.path}
      rules={mode.rules}
      hud={<Hud position={game.position} last={{ ...mark, glowing: ahead }} />}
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
