import { seek, type Game } from '@lines/core'
import { LinesGrid } from '@lines/react'
import { describeMove, type ReviewState } from '@lines/react/coach'
import { useMemo, useState, type ReactElement } from 'react'
import { gamePath } from '../../model/routes.js'
import { isCostly } from '../../model/summary.js'
import { useCoachWords } from '../../state/coachWords.js'
import { useLooks } from '../../state/looks.js'
import { Icon } from '../../ui/Icon.js'
import { BoardPage } from '../../ui/layouts.js'
import { PageHud } from '../../ui/PageHud.js'
import { Arrows } from './Arrows.js'
import { Progress } from './Progress.js'
import { useTry } from './useTry.js'

interface MoveViewProps {
  whole: Game
  review: ReviewState
  /** The number of the move to open on. */
  first: number
}

/** One move on the board from before it, with the better one and the reasons for both. */
export function MoveView({ whole, review, first }: MoveViewProps): ReactElement {
  const words = useCoachWords()
  const looks = useLooks()
  const [turn, setTurn] = useState(first)
  const { current: trying, begin, end } = useTry()
  const path = useMemo(() => gamePath('review', whole), [whole])
  const before = useMemo(() => seek(whole, turn - 1), [whole, turn])
  const practice = useMemo(() => gamePath('practice', before), [before])
  const { rules, turn: turns } = whole.position

  const shown = trying ? trying.judged : review.moves[turn - 1]
  // A try is told of its own move alone, so that the answer stays hidden.
  const remarks = (shown ? describeMove(shown, rules, words.sentences) : []).slice(
    0,
    trying ? 1 : 2,
  )
  const costly = review.moves.filter(isCostly)
  const nextCostly = costly.find((move) => move.turn > turn) ?? costly[0]

  function goTo(next: number): void {
    end()
    setTurn(next)
    // Not a navigation, so that Back leads to the summary and not through every step.
    history.replaceState(null, '', `#/${path}/${next}`)
  }

  function heading(): string {
    if (!trying) return shown ? words.sentences.verdicts[shown.verdict] : words.notReviewed
    if (shown) return words.tried[shown.verdict]
    return trying.hasMoved ? words.judging : words.findMove
  }

  return (
    <BoardPage
      title={words.review}
      back={{ address: path, label: words.summary }}
      rules={rules}
      hud={<PageHud position={before.position} last={{ label: words.turn, value: turn }} />}
      board={
        <>
          <LinesGrid
            {...looks}
            game={trying?.game ?? before}
            readOnly={!trying}
            onPick={trying?.pick}
            coordinates
            highlights={remarks}
          />
          <Arrows position={before.position} remarks={remarks} />
        </>
      }
      controls={
        <>
          <div className="remarks" aria-live="polite">
            <b data-verdict={shown?.verdict}>{heading()}</b>
            {remarks.map(({ tone, text }) => (
              <p key={tone} data-tone={tone}>
                {text}
              </p>
            ))}
          </div>
          <button
            className="button step"
            aria-label={words.stepBack}
            aria-disabled={turn === 1}
            onClick={() => goTo(Math.max(1, turn - 1))}
          >
            <Icon name="stepBack" />
          </button>
          <button className="button primary" onClick={trying ? end : () => begin(before)}>
            {trying ? words.showAnswer : words.tryAgain}
          </button>
          {trying && rules.passing && (
            <button className="button" onClick={trying.pass}>
              {words.board.pass}
            </button>
          )}
          <button
            className="button step"
            aria-label={words.stepOn}
            aria-disabled={turn === turns}
            onClick={() => goTo(Math.min(turns, turn + 1))}
          >
            <Icon name="stepOn" />
          </button>
        </>
      }
    >
      <section className="card">
        {nextCostly && nextCostly.turn !== turn && (
          <button
            className="button"
            onClick={() => {
              goTo(nextCostly.turn)
              // On a phone, the board is above this card.
              scrollTo(0, 0)
            }}
          >
            {words.nextCostly}
          </button>
        )}
        <a className="button" href={`#/${practice}`}>
          {words.playOn}
        </a>
        <a className="button" href={`#/${path}`}>
          {words.summary}
        </a>
      </section>
      <Progress review={review} />
    </BoardPage>
  )
}
