import { formatRules, presets, type Rules } from '@lines/core'
import { LinesBoard, useLinesState, useLinesStore } from '@lines/react'
import { useEffect, useState, type ReactElement } from 'react'
import { nameOfRules } from '../../model/modes.js'
import { rulesPath } from '../../model/routes.js'
import { useLooks } from '../../state/looks.js'
import { Hud } from '../../ui/Hud.js'
import { BoardPage } from '../../ui/layouts.js'
import { PlayButton, SpeedSelect, TURN_TIME } from '../../ui/Transport.js'
import { useWords } from '../../state/words.js'
import { askMove } from '../../addons/coach/client.js'

/** The coach at play, on a store of its own that nothing saves or scores. */
export function CoachPage({ rules }: { rules: Rules }): ReactElement {
  const words = useWords()
  const looks = useLooks()
  const store = useLinesStore({ rules })
  const { game, ready, makeMove, newGame } = useLinesState(store, (state) => state)
  const [running, setRunning] = useState(true)
  const [speed, setSpeed] = useState(1)

  const { position } = game
  const playing = running && ready && !position.over
  useEffect(() => {
    if (!playing) return undefined
    let current = true
    // The coach thinks while the last turn plays out.
    const thought = askMove(position)
    const timer = setTimeout(
      () => void thought.then((move) => current && (move ? makeMove(move) : setRunning(false))),
      TURN_TIME / speed,
    )
    return () => {
      current = false
      clearTimeout(timer)
    }
  }, [playing, position, speed, makeMove])

  function toggle(): void {
    if (position.over) newGame()
    setRunning(!playing)
  }

  return (
    <BoardPage
      title={words.coach}
      rules={rules}
      hud={<Hud position={position} last={{ label: words.turn, value: position.turn }} />}
      board={
        <LinesBoard
          {...looks}
          store={store}
          hud={false}
          readOnly
          speed={speed}
          onPlayback={speed > 2 ? undefined : looks.onPlayback}
        />
      }
      controls={
        <>
          <PlayButton playing={playing} onClick={toggle} />
          <SpeedSelect speed={speed} onChange={setSpeed} />
          <button className="button" onClick={() => newGame()}>
            {words.board.newGame}
          </button>
        </>
      }
    >
      <section className="card">
        <h2 className="label">{words.watchCoach}</h2>
        <p>{words.coachText}</p>
        <nav className="chips" aria-label={words.rules}>
          {Object.entries(presets).map(([name, preset]) => (
            <a
              key={name}
              className="button"
              href={`#/${rulesPath('coach', preset)}`}
              aria-current={name === formatRules(rules)}
            >
              {nameOfRules(preset, words)}
            </a>
          ))}
        </nav>
      </section>
    </BoardPage>
  )
}
