import { formatRules } from '@lines/core'
import { LinesBoard, useLinesState } from '@lines/react'
import { useEffect, useLayoutEffect, type ReactElement } from 'react'
import { useHint } from '../../addons/coach/useHint.js'
import { type Mode } from '../../model/modes.js'
import { entryId } from '../../addons/scoreboard/entry.js'
import { Scoreboard } from '../../ui/Scoreboard.js'
import { coach, useStandings } from '../../state/addons.js'
import { useLooks } from '../../state/looks.js'
import { changeSettings, useSettings } from '../../state/settings.js'
import { PageHud } from '../../ui/PageHud.js'
import { BoardPage } from '../../ui/layouts.js'
import { useWords } from '../../state/words.js'
import { useAttempt, writeAttempt } from '../../state/attempts.js'
import { Celebration } from './Celebration.js'
import { DailyCard } from './DailyCard.js'
import { Ending } from './Ending.js'
import { HowToPlay } from './HowToPlay.js'
import { scoreToBeat } from '../../model/scoreToBeat.js'
import { PlayControls } from './PlayControls.js'
import { counts } from '../../model/counting.js'
import { gameOf } from '../../state/games.js'

/** A mode's game, with its scoreboard. */
export function PlayPage({ mode }: { mode: Mode }): ReactElement {
  const words = useWords()
  const looks = useLooks()
  const { store, connect, restart } = gameOf(mode)
  const { game, best, ready, undo } = useLinesState(store, (state) => state)
  const standings = useStandings(formatRules(mode.rules))
  const attempt = useAttempt(mode.path, game)
  useLayoutEffect(() => connect(), [connect])
  useEffect(() => {
    if (useSettings.getState().mode !== mode.path) changeSettings({ mode: mode.path })
  }, [mode])

  const { score, turn, over } = game.position
  const counted = counts(mode, game, attempt.attempt)
  const id = entryId(game, attempt.attempt)
  const other = standings?.top.find((entry) => entry.id !== id)?.score ?? 0
  const rival = Math.max(attempt.bestBefore, other)
  const toBeat = scoreToBeat({ mode, position: game.position, counted, rival, best })
  const ahead = standings !== undefined && toBeat.ahead
  const [label, cheer] =
    mode.target !== undefined ? [words.toBeat, words.beaten] : [words.board.best, words.newBest]
  const isDaily = mode.daily === true
  const { hint, ask } = useHint(coach, game.position, () => {
    if (counted) writeAttempt(mode.path, { ...attempt, hinted: true })
  })

  return (
    <BoardPage
      title={words.modes[mode.name].name}
      path={mode.path}
      rules={mode.rules}
      hud={
        <PageHud position={game.position} last={{ label, value: toBeat.value, glowing: ahead }} />
      }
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
          mode={mode}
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
          {mode.ranks === 'never' && <p className="card">{words.modes.practice.about}</p>}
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
