import { formatRules } from '@lines/core'
import { LinesBoard, useLinesState } from '@lines/react'
import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react'
import { nameOfMode, type Mode } from '../modes/mode.js'
import { entryId } from '../scoreboard/entry.js'
import { Scoreboard } from '../scoreboard/Scoreboard.js'
import { useStandings } from '../scoreboard/scores.js'
import { useLooks } from '../settings/looks.js'
import { changeSettings, useSettings } from '../settings/settings.js'
import { Hud } from '../shell/Hud.js'
import { BoardPage } from '../shell/layouts.js'
import { useWords } from '../words/words.js'
import { AbandonDialog } from './AbandonDialog.js'
import { readAttempt, useAttempts } from './attempt.js'
import { Celebration } from './Celebration.js'
import { DailyCard } from './DailyCard.js'
import { Ending } from './Ending.js'
import { counts, seatOf } from './seat.js'

/** A mode's game, with its scoreboard. */
export function PlayView({ mode }: { mode: Mode }): ReactElement {
  const words = useWords()
  const looks = useLooks()
  const { store, connect, restart } = seatOf(mode)
  const { game, best, undo } = useLinesState(store, (state) => state)
  const standings = useStandings(formatRules(mode.rules))
  const [asking, setAsking] = useState(false)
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

  return (
    <BoardPage
      title={nameOfMode(mode, words)}
      path={mode.path}
      rules={mode.rules}
      hud={
        <Hud
          position={game.position}
          last={
            mode.target === undefined
              ? {
                  label: words.board.best,
                  value: Math.max(best, toBeat, counted ? score : 0),
                  glowing: ahead,
                }
              : { label: words.toBeat, value: mode.target, glowing: ahead }
          }
        />
      }
      board={
        <>
          <LinesBoard
            {...looks}
            store={store}
            hud={false}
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
          {standings && <Celebration on={ahead} text={cheer} quiet={over} />}
        </>
      }
      controls={
        <>
          {!isDaily && (
            <button className="button" disabled={!turn} onClick={undo}>
              {words.board.undo}
            </button>
          )}
          <button
            className="button"
            onClick={() => (over || !game.moves.length ? restart() : setAsking(true))}
          >
            {!isDaily
              ? words.board.newGame
              : over || !counted
                ? words.board.playAgain
                : words.abandon}
          </button>
          {asking && (
            <AbandonDialog
              text={isDaily && counted ? words.abandonDaily : words.abandonText}
              onAnswer={(yes) => {
                setAsking(false)
                if (yes) restart()
              }}
            />
          )}
        </>
      }
    >
      {standings && (
        <>
          {isDaily && <DailyCard game={game} dailies={standings.dailies} practising={!counted} />}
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
          <section className="card">
            <h2 className="label">{words.howToPlay}</h2>
            <p>
              {words.rulesInShort(mode.rules.lineLength, mode.rules.diagonals, mode.rules.spawn)}
            </p>
            <p className="small with-keyboard">{words.keys}</p>
          </section>
        </>
      )}
    </BoardPage>
  )
}
