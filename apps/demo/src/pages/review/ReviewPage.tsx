import { formatMove, seek, type Game } from '@lines/core'
import { LinesGrid } from '@lines/react'
import { useMemo, useState, type ReactElement } from 'react'
import { gamePath } from '../../model/routes.js'
import { useLooks } from '../../state/looks.js'
import { PageHud } from '../../ui/PageHud.js'
import { BoardPage } from '../../ui/layouts.js'
import { usePageWords } from '../../state/words.js'
import { useReview } from '../../addons/coach/useReview.js'
import { coach } from '../../state/addons.js'
import { DangerChart } from './DangerChart.js'

const LISTED = 5

/** A game under review: its danger, the moves that cost most, and a better one for each. */
export function ReviewPage({ whole }: { whole: Game }): ReactElement {
  const words = usePageWords()
  const looks = useLooks()
  const { moves, busy, cancel } = useReview(coach, whole)
  const [chosen, setChosen] = useState<number>()
  const [showing, setShowing] = useState<'played' | 'best'>('played')

  const { rules, turn: turns } = whole.position
  const costliest = moves
    .filter(({ verdict }) => verdict === 'slip' || verdict === 'blunder')
    .sort((a, b) => b.loss - a.loss)
    .slice(0, LISTED)
  const turn = chosen ?? (busy ? undefined : costliest[0]?.turn) ?? 1
  const before = useMemo(() => seek(whole, turn - 1), [whole, turn])
  const reviewed = moves[turn - 1]
  const options = {
    played: whole.moves[turn - 1],
    best: reviewed?.verdict === 'best' ? undefined : reviewed?.best,
  }
  const shown = options[showing] ? showing : 'played'

  return (
    <BoardPage
      title={words.review}
      rules={rules}
      hud={
        <PageHud
          position={before.position}
          last={{ label: words.turn, value: Math.min(turn, turns) }}
        />
      }
      board={
        <LinesGrid {...looks} game={before} readOnly hint={options[shown]} onPlayback={undefined} />
      }
      controls={
        <>
          {(['played', 'best'] as const).map((which) => (
            <button
              key={which}
              className="button two-lines"
              aria-pressed={shown === which}
              disabled={!options[which]}
              onClick={() => setShowing(which)}
            >
              <span>{`${which === 'played' ? words.yourMove : words.betterMove} `}</span>
              <small>{options[which] ? formatMove(rules, options[which]) : '–'}</small>
            </button>
          ))}
          <a className="button" href={`#/${gamePath('practice', before)}`}>
            {words.playOn}
          </a>
        </>
      }
    >
      <section className="card">
        <h2 className="label">
          <span>{words.danger}</span>
          {reviewed && (
            <span className={reviewed.verdict}>
              {`${words.verdicts[reviewed.verdict]} · ${words.board.number(Math.round(reviewed.danger))}`}
            </span>
          )}
        </h2>
        <DangerChart
          moves={moves}
          turns={turns}
          marked={costliest}
          turn={turn}
          onTurn={setChosen}
        />
        <p className="small">{words.dangerText}</p>
      </section>
      {busy ? (
        <section key="busy" className="card">
          <h2 className="label">{words.reviewing}</h2>
          <progress aria-label={words.reviewing} max={turns} value={moves.length} />
          <button className="button" onClick={cancel}>
            {words.cancel}
          </button>
        </section>
      ) : (
        <section className="card mistakes">
          <h2 className="label">
            <span>{words.costliest}</span>
            {moves.length < turns && (
              <span>{`${words.board.number(moves.length)} / ${words.board.number(turns)}`}</span>
            )}
          </h2>
          {costliest.map((move) => (
            <button
              key={move.turn}
              className="button"
              aria-current={move.turn === turn}
              onClick={() => {
                setChosen(move.turn)
                // On a phone, the board is above the list.
                scrollTo(0, 0)
              }}
            >
              <span>{`${words.board.atTurn(move.turn)} `}</span>
              <span className={move.verdict}>
                {`${words.verdicts[move.verdict]} +${words.board.number(Math.round(move.loss * 10) / 10)}`}
              </span>
            </button>
          ))}
          {!costliest.length && <p>{words.noMistakes}</p>}
          <a className="button" href={`#/${gamePath('watch', whole)}`}>
            {words.replay}
          </a>
        </section>
      )}
    </BoardPage>
  )
}
