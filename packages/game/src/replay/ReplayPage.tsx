import { formatGame, type Game } from '@lines/core'
import { LinesGrid, LinesPanel } from '@lines/react'
import { useLinesReplay } from '@lines/react/replay'
import { useEffect, useState, type ReactElement } from 'react'
import { describeRules } from '../model/describeRules.js'
import { challengeAddress, gamePath } from '../model/routes.js'
import { useGame } from '../shell/context.js'
import { download } from '../shell/files.js'
import { useKeys } from '../shell/keys.js'
import { useLooks } from '../shell/looks.js'
import { shareGame } from '../shell/share.js'
import { ButtonLink, Button } from '../ui/buttons.js'
import { BoardPage } from '../ui/layouts.js'
import { PageHud } from '../ui/PageHud.js'
import { Transport } from '../ui/Transport.js'

/** Plays a whole game back. One that a link has `invited` the player to opens on its result. */
export function ReplayPage({ whole, invited }: { whole: Game; invited: boolean }): ReactElement {
  const context = useGame()
  const { words, offer, paused } = context
  const looks = useLooks(whole.start.rules)
  const replay = useLinesReplay(whole, { autoPlay: !invited })
  const { game, turn, speed, playing, toggle } = replay
  const [firstShown] = useState(game)
  useEffect(() => {
    if (paused && playing) toggle()
  }, [paused, playing, toggle])
  // On arrival the focus is on the title, where Space would only scroll.
  useKeys((event) => {
    if (
      event.key !== ' ' ||
      (event.composedPath()[0] as Element).closest('a, button, input, select, textarea')
    )
      return
    event.preventDefault()
    if (!event.repeat) toggle()
  })

  const { rules, score, turn: turns } = whole.position
  const result = words.board.result(score, turns)
  // A record has no checksum, so this is the only sign of one that was cut between two moves.
  const stopsEarly = !whole.position.over && <p className="lg-small">{words.stopsEarly}</p>
  const beat = <ButtonLink to={challengeAddress(whole)}>{words.beat}</ButtonLink>
  return (
    <BoardPage
      title={words.transport.replay}
      rules={rules}
      hud={<PageHud position={game.position} last={{ label: words.transport.turn, value: turn }} />}
      board={
        <>
          <LinesGrid
            {...looks}
            game={game}
            readOnly
            speed={speed}
            {...(speed > 2 && { onPlayback: undefined, onClear: undefined })}
          />
          {invited && game === firstShown && (
            <div className="lg-veil">
              <LinesPanel className="lg-panel" title={result} theme={looks.theme}>
                {stopsEarly || <p className="lg-small">{words.modes.challenge.about}</p>}
                <Button tone="primary" onClick={toggle}>
                  {words.watch}
                </Button>
                {beat}
              </LinesPanel>
            </div>
          )}
        </>
      }
      controls={<Transport replay={replay} />}
    >
      <section className="lg-card">
        <h2 className="lg-label">{describeRules(rules, words, offer)}</h2>
        <p className="lg-result">{result}</p>
        {stopsEarly}
        {whole.undos > 0 && <p className="lg-small">{words.scoreboard.assisted}</p>}
        <ButtonLink to={gamePath('review', whole)}>{words.review}</ButtonLink>
        {beat}
        <div className="lg-buttons">
          <Button onClick={() => void shareGame(whole, context)}>{words.share}</Button>
          <Button onClick={() => download(`lines-${score}.txt`, formatGame(whole), 'text/plain')}>
            {words.saveRecord}
          </Button>
        </div>
      </section>
    </BoardPage>
  )
}
