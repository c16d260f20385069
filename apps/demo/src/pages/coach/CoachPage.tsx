import { formatRules, type Rules } from '@lines/core'
import { LinesBoard, useLinesState, useLinesStore } from '@lines/react'
import { useEffect, useState, type ReactElement } from 'react'
import { rankedModes } from '../../model/modes.js'
import { rulesPath } from '../../model/routes.js'
import { useLooks } from '../../state/looks.js'
import { PageHud } from '../../ui/PageHud.js'
import { BoardPage } from '../../ui/layouts.js'
import { PlayButton, SpeedSelect } from '../../ui/Transport.js'
import { usePageWords } from '../../state/words.js'
import { TURN_TIME } from '../../addons/replay/replay.js'
import { coach } from '../../state/addons.js'

/** The coach at play, on a store of its own that nothing saves or scores. */
export function CoachPage({ rules }: { rules: Rules }): ReactElement {
  const words = usePageWords()
  const looks = useLooks()
  const store = useLinesStore({ rules })
  const { game, ready, secondsLeft, makeMove, newGame } = useLinesState(store, (state) => state)
  const [running, setRunning] = useState(true)
  const [speed, setSpeed] = useState(1)

  const { position } = game
  const playing = running && ready && !position.over
  useEffect(() => {
    if (!playing) return undefined
    // The coach thinks while the last turn plays out.
    const due = performance.now() + TURN_TIME / speed
    let timer: ReturnType<typeof setTimeout> | undefined
    const cancel = coach.askMove(position, (move) => {
      if (move) timer = setTimeout(() => makeMove(move), due - performance.now())
      else setRunning(false)
    })
    return () => {
      cancel()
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
      hud={
        <PageHud
          position={position}
          secondsLeft={secondsLeft}
          last={{ label: words.turn, value: position.turn }}
        />
      }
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
          {rankedModes.map(({ name, rules: offered }) => (
            <a
              key={name}
              className="button"
              href={`#/${rulesPath('coach', offered)}`}
              aria-current={formatRules(offered) === formatRules(rules)}
            >
              {words.modes[name].name}
            </a>
          ))}
        </nav>
      </section>
    </BoardPage>
  )
}
