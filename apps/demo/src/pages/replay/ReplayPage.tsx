import { formatGame, type Game } from '@lines/core'
import { LinesGrid, LinesPanel } from '@lines/react'
import { useLinesReplay } from '@lines/react/replay'
import { useState, type ReactElement } from 'react'
import { describeRules } from '../../model/describeRules.js'
import { challengeAddress, gamePath } from '../../model/routes.js'
import { useLooks } from '../../state/looks.js'
import { download } from '../../platform/files.js'
import { PageHud } from '../../ui/PageHud.js'
import { BoardPage } from '../../ui/layouts.js'
import { shareGame } from '../../state/share.js'
import { usePageWords } from '../../state/words.js'
import { Transport } from '../../ui/Transport.js'

/** Plays a whole game back. One that a link has `invited` the player to opens on its result. */
export function ReplayPage({ whole, invited }: { whole: Game; invited: boolean }): ReactElement {
  const words = usePageWords()
  const looks = useLooks()
  const replay = useLinesReplay(whole, { autoPlay: !invited })
  const { game, turn, speed, toggle } = replay
  const [firstShown] = useState(game)

  const { rules, score, turn: turns } = whole.position
  const result = words.board.result(score, turns)
  const beat = (
    <a className="button" href={`#/${challengeAddress(whole)}`}>
      {words.beat}
    </a>
  )
  return (
    <BoardPage
      title={words.replay}
      rules={rules}
      hud={<PageHud position={game.position} last={{ label: words.turn, value: turn }} />}
      board={
        <>
          <LinesGrid
            {...looks}
            game={game}
            readOnly
            speed={speed}
            onPlayback={speed > 2 ? undefined : looks.onPlayback}
          />
          {invited && game === firstShown && (
            <div className="veil">
              <LinesPanel className="panel" title={result} theme={looks.theme}>
                <p className="small">{words.modes.challenge.about}</p>
                <button className="button primary" onClick={toggle}>
                  {words.watch}
                </button>
                {beat}
              </LinesPanel>
            </div>
          )}
        </>
      }
      controls={<Transport replay={replay} />}
    >
      <section className="card">
        <h2 className="label">{describeRules(rules, words)}</h2>
        <p className="result">{result}</p>
        {whole.undos > 0 && <p className="small">{words.scoreboard.assisted}</p>}
        <a className="button" href={`#/${gamePath('review', whole)}`}>
          {words.review}
        </a>
        {beat}
        <div className="buttons">
          <button className="button" onClick={() => void shareGame(whole)}>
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
