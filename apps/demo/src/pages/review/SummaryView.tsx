import type { ReviewedMove } from '@lines/coach'
import { formatBoard, seek, type Game } from '@lines/core'
import { describeMove, type ReviewState } from '@lines/react/coach'
import { useMemo, type ReactElement } from 'react'
import { gamePath } from '../../model/routes.js'
import { summarize, type Summary } from '../../model/summary.js'
import { useCoachWords } from '../../state/coachWords.js'
import { BoardPicture } from '../../ui/BoardPicture.js'
import { Page } from '../../ui/layouts.js'
import { Progress } from './Progress.js'
import { TroubleChart } from './TroubleChart.js'

const VERDICTS = ['best', 'good', 'slip', 'blunder'] as const

/** How a game was played, its best move, its commonest mistake, and the moves that cost most. */
export function SummaryView({ whole, review }: { whole: Game; review: ReviewState }): ReactElement {
  const words = useCoachWords()
  const { moves, status } = review
  const summary = useMemo(() => summarize(moves), [moves])
  const path = useMemo(() => gamePath('review', whole), [whole])
  const { finest, habit, lessons } = summary
  const turns = whole.position.turn
  const hrefOf = (turn: number): string => `#/${path}/${turn}`
  const linkTo = (move: ReviewedMove): ReactElement => (
    <MoveLink key={move.turn} {...{ whole, move }} href={hrefOf(move.turn)} />
  )

  return (
    <Page title={words.review}>
      <Progress review={review} />
      {!turns && <p className="card">{words.noMoves}</p>}
      {moves.length > 0 && (
        <>
          <Grade summary={summary} count={moves.length} isFinal={status === 'done'} />
          {habit && (
            <section className="card habit">
              <h2 className="label">{words.commonest}</h2>
              <p className="result">{words.habits[habit.type][0]}</p>
              <p className="small">{words.inMoves(habit.moves.length)}</p>
              <p>{words.habits[habit.type][1]}</p>
              <a className="button primary" href={hrefOf(habit.moves[0]!.turn)}>
                {words.example}
              </a>
            </section>
          )}
          {finest && (
            <section className="card finest">
              <h2 className="label">{words.finest}</h2>
              {linkTo(finest)}
            </section>
          )}
          {(lessons.length > 0 || status === 'done') && (
            <section className="card mistakes">
              <h2 className="label">{words.costliest}</h2>
              {lessons.map(linkTo)}
              {!lessons.length && <p>{words.noMistakes}</p>}
            </section>
          )}
          <TroubleChart {...{ moves, turns, hrefOf }} marked={lessons} />
          <div className="buttons">
            <a className="button" href={hrefOf(1)}>
              {words.everyMove}
            </a>
            <a className="button" href={`#/${path.replace('review', 'watch')}`}>
              {words.replay}
            </a>
          </div>
        </>
      )}
    </Page>
  )
}

function Grade(props: { summary: Summary; count: number; isFinal: boolean }): ReactElement {
  const words = useCoachWords()
  const { counts, grade } = props.summary
  return (
    <section className="card grade">
      {props.isFinal && <h2>{words.grades[grade]}</h2>}
      <p>{words.soundMoves(counts.best + counts.good, props.count)}</p>
      <div className="shares" aria-hidden>
        {VERDICTS.map((verdict) => (
          <span key={verdict} data-verdict={verdict} style={{ flexGrow: counts[verdict] }} />
        ))}
      </div>
      <dl>
        {VERDICTS.map((verdict) => (
          <div key={verdict} data-verdict={verdict}>
            <dt>{words.sentences.verdicts[verdict]}</dt>
            <dd>{words.board.number(counts[verdict])}</dd>
          </div>
        ))}
      </dl>
    </section>
  )
}

function MoveLink(props: { whole: Game; move: ReviewedMove; href: string }): ReactElement {
  const { whole, move, href } = props
  const words = useCoachWords()
  const board = useMemo(() => formatBoard(seek(whole, move.turn - 1).position), [whole, move])
  const remarks = describeMove(move, whole.start.rules, words.sentences)
  return (
    <a className="move-link" href={href}>
      <BoardPicture board={board} />
      <b>
        <span>{`${words.board.atTurn(move.turn)} `}</span>
        <span data-verdict={move.verdict}>{words.sentences.verdicts[move.verdict]}</span>
      </b>
      <div>
        {remarks.map(({ tone, text }) => (
          <p key={tone}>{text}</p>
        ))}
      </div>
    </a>
  )
}
