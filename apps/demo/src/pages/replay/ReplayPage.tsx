import { formatGame, redo, seek, type Game } from '@lines/core'
import { LinesGrid } from '@lines/react'
import { useEffect, useState, type ReactElement } from 'react'
import { nameOfRules } from '../../model/modes.js'
import { challengePath, gamePath } from '../../model/routes.js'
import { useLooks } from '../../state/looks.js'
import { download } from '../../platform/files.js'
import { Hud } from '../../ui/Hud.js'
import { Icon } from '../../ui/Icon.js'
import { BoardPage } from '../../ui/layouts.js'
import { linkTo, share } from '../../platform/share.js'
import { useWords } from '../../state/words.js'
import { PlayButton, SpeedSelect, TURN_TIME } from '../../ui/Transport.js'

/** Plays a whole game back. One that a link has `invited` the player to opens on its result. */
export function ReplayPage({ whole, invited }: { whole: Game; invited: boolean }): ReactElement {
  const words = useWords()
  const looks = useLooks()
  const [game, setGame] = useState(() => (invited ? whole : seek(whole, 0)))
  const [running, setRunning] = useState(!invited)
  const [speed, setSpeed] = useState(1)

  const { turn } = game.position
  const { rules, score, turn: turns } = whole.position
  const playing = running && turn < turns
  useEffect(() => {
    if (!playing) return undefined
    const timer = setInterval(() => setGame(redo), TURN_TIME / speed)
    return () => clearInterval(timer)
  }, [playing, speed])

  function stopAt(next: Game): void {
    setRunning(false)
    setGame(next)
  }
  function toggle(): void {
    if (turn === turns) setGame(seek(game, 0))
    setRunning(!playing)
  }

  const result = words.board.result(score, turns)
  const beat = (
    <a className="button" href={`#/${challengePath(whole, score)}`}>
      {words.beat}
    </a>
  )
  return (
    <BoardPage
      title={words.replay}
      rules={rules}
      hud={<Hud position={game.position} last={{ label: words.turn, value: turn }} />}
      board={
        <>
          <LinesGrid
            {...looks}
            game={game}
            readOnly
            speed={speed}
            onPlayback={speed > 2 ? undefined : looks.onPlayback}
          />
          {invited && game === whole && (
            <div className="veil">
              <section className="panel card" aria-label={result}>
                <h2>{result}</h2>
                <p className="small">{words.sameSeed}</p>
                <button className="button primary" onClick={toggle}>
                  {words.watch}
                </button>
                {beat}
              </section>
            </div>
          )}
        </>
      }
      controls={
        <>
          <input
            className="scrubber"
            type="range"
            aria-label={words.turn}
            max={turns}
            value={turn}
            onChange={(event) => stopAt(seek(game, event.target.valueAsNumber))}
          />
          <button
            className="button"
            aria-label={words.stepBack}
            onClick={() => stopAt(seek(game, turn - 1))}
          >
            <Icon name="stepBack" />
          </button>
          <PlayButton playing={playing} onClick={toggle} />
          <button className="button" aria-label={words.stepOn} onClick={() => stopAt(redo(game))}>
            <Icon name="stepOn" />
          </button>
          <SpeedSelect speed={speed} onChange={setSpeed} />
        </>
      }
    >
      <section className="card">
        <h2 className="label">{nameOfRules(rules, words)}</h2>
        <p className="result">{result}</p>
        {whole.undos > 0 && <p className="small">{words.assisted}</p>}
        <a className="button" href={`#/${gamePath('review', whole)}`}>
          {words.review}
        </a>
        {beat}
        <div className="buttons">
          <button className="button" onClick={() => void share(linkTo(gamePath('game', whole)))}>
            {words.share}
          </button>
          <button
            className="button"
            onClick={() => download(`lines-${score}.txt`, formatGame(whole), 'text/plain')}
          >
            {words.saveRecord}
          </button>
        </div>
      </section>
    </BoardPage>
  )
}
