import { formatRules, type Rules } from '@lines/core'
import { LinesBoard, useLinesState, useLinesStore } from '@lines/react'
import { describeHint } from '@lines/react/coach'
import { useState, type ReactElement } from 'react'
import { rankedModes } from '../../model/modes.js'
import { rulesPath } from '../../model/routes.js'
import { useLooks } from '../../state/looks.js'
import { PageHud } from '../../ui/PageHud.js'
import { BoardPage } from '../../ui/layouts.js'
import { Transport } from '../../ui/Transport.js'
import { useCoachWords } from '../../state/coachWords.js'
import { useAutoplay } from './useAutoplay.js'

export { coachWords as words } from '../../state/coachWords.js'

/** The coach at play, on a store of its own that nothing saves or scores. */
export function CoachPage({ rules }: { rules: Rules }): ReactElement {
  const words = useCoachWords()
  const looks = useLooks()
  const store = useLinesStore({ rules })
  const { game, ready, secondsLeft, newGame } = useLinesState(store, (state) => state)
  const [running, setRunning] = useState(true)
  const [speed, setSpeed] = useState(1)

  const { position } = game
  const playing = running && ready && !position.over
  const { plan, isPlayed } = useAutoplay(store, {
    playing,
    speed,
    onStuck: () => setRunning(false),
  })
  const remark = plan && describeHint(plan, words.sentences)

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
          hint={isPlayed ? null : plan?.move}
          highlights={remark && !isPlayed ? [remark] : undefined}
          speed={speed}
          onPlayback={speed > 2 ? undefined : looks.onPlayback}
        />
      }
      controls={
        <Transport replay={{ playing, toggle, speed, setSpeed }}>
          <button className="lines-button" onClick={() => newGame()}>
            {words.board.newGame}
          </button>
        </Transport>
      }
    >
      <p className="mode-line reason kept-room">{remark?.text}</p>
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
