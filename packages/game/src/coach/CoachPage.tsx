import { formatRules, type Rules } from '@lines/core'
import { LinesBoard, LinesButton, useLinesState, useLinesStore } from '@lines/react'
import { describeHint } from '@lines/react/coach'
import { useState, type ReactElement } from 'react'
import { rankedOf, wordsOfMode } from '../model/modes.js'
import { rulesPath } from '../model/routes.js'
import { useSentences } from '../shell/coach.js'
import { useGame } from '../shell/context.js'
import { useLooks } from '../shell/looks.js'
import { ButtonLink } from '../ui/buttons.js'
import { BoardPage } from '../ui/layouts.js'
import { PageHud } from '../ui/PageHud.js'
import { Transport } from '../ui/Transport.js'
import { useAutoplay } from './useAutoplay.js'

/** The coach at play, on a store of its own that nothing saves or scores. */
export function CoachPage({ rules }: { rules: Rules }): ReactElement {
  const { words, offer, paused } = useGame()
  const sentences = useSentences()
  const looks = useLooks(rules)
  const store = useLinesStore({ rules })
  const { game, ready, secondsLeft, newGame } = useLinesState(store, (state) => state)
  const [running, setRunning] = useState(true)
  const [speed, setSpeed] = useState(1)

  const { position } = game
  const playing = running && !paused && ready && !position.over
  const { plan, isPlayed } = useAutoplay(store, {
    playing,
    speed,
    onStuck: () => setRunning(false),
  })
  const remark = plan && describeHint(plan, sentences)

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
          last={{ label: words.transport.turn, value: position.turn }}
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
          <LinesButton theme={looks.theme} onClick={() => newGame()}>
            {words.board.newGame}
          </LinesButton>
        </Transport>
      }
    >
      <p className="lg-mode-line lg-reason lg-kept-room">{remark?.text}</p>
      <section className="lg-card">
        <h2 className="lg-label">{words.watchCoach}</h2>
        <p>{words.coachText}</p>
        <nav className="lg-chips" aria-label={words.rules}>
          {rankedOf(offer.ready).map((mode) => (
            <ButtonLink
              key={mode.name}

              to={rulesPath('coach', mode.rules)}
              aria-current={formatRules(mode.rules) === formatRules(rules)}
            >
              {wordsOfMode(mode, words).name}
            </ButtonLink>
          ))}
        </nav>
      </section>
    </BoardPage>
  )
}
