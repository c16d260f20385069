import type { ReviewedMove } from '@lines/coach'
import { seek, type Game } from '@lines/core'
import { describeMove, type ReviewState } from '@lines/react/coach'
import { useMemo, type ReactElement } from 'react'
import { gamePath } from '../model/routes.js'
import { useSentences } from '../shell/coach.js'
import { useWords } from '../shell/context.js'
import { BoardPicture, pictureOf } from '../ui/BoardPicture.js'
import { ButtonLink } from '../ui/buttons.js'
import { Habit } from '../ui/Habit.js'
import { Page } from '../ui/layouts.js'
import { Link } from '../ui/Link.js'
import { CourseChart } from './CourseChart.js'
import { MoveList } from './MoveList.js'
import { Progress } from './Progress.js'
import type { Summary } from './summary.js'
import { Verdict } from './Verdict.js'

const VERDICTS = ['best', 'good', 'slip', 'blunder'] as const

// How many of the costliest moves are listed.
const LISTED = 5

interface SummaryViewProps {
  whole: Game
  review: ReviewState
  summary: Summary
}

/** How a game was played, its commonest mistake, the moves that cost most, and every move. */
export function SummaryView({ whole, review, summary }: SummaryViewProps): ReactElement {
  const words = useWords()
  const { moves, status } = review
  const path = useMemo(() => gamePath('review', whole), [whole])
  const { finest, habit } = summary
  const costliest = summary.costly.slice(0, LISTED)
  const pathOf = (turn: number): string => `${path}/${turn}`
  const linkTo = (move: ReviewedMove): ReactElement => (
    <MoveLink key={move.turn} {...{ whole, move }} to={pathOf(move.turn)} />
  )

  return (
    <Page title={words.review}>
      <Progress review={review} />
      {!review.total && <p className="lg-card">{words.noMoves}</p>}
      {moves.length > 0 && (
        <>
          <Grade summary={summary} isFinal={status === 'done'} learnPath={`${path}/learn/1`} />
          <CourseChart {...{ whole, moves, pathOf }} marked={costliest} />
          {(costliest.length > 0 || status === 'done') && (
            <section className="lg-card lg-mistakes">
              <h2 className="lg-label">{words.costliest}</h2>
              {costliest.map(linkTo)}
              {!costliest.length && <p>{words.noMistakes}</p>}
            </section>
          )}
          {habit && (
            <section className="lg-card lg-habit">
              <Habit cause={habit.cause}>
                <ButtonLink to={pathOf(habit.moves[0]!.turn)}>{words.example}</ButtonLink>
              </Habit>
            </section>
          )}
          {finest && (
            <section className="lg-card lg-finest">
              <h2 className="lg-label">{words.finest}</h2>
              {linkTo(finest)}
            </section>
          )}
          <MoveList {...{ whole, review, pathOf }} />
          <div className="lg-buttons">
            <ButtonLink to={path.replace('review', 'watch')}>{words.transport.replay}</ButtonLink>
          </div>
        </>
      )}
    </Page>
  )
}

function Grade(props: { summary: Summary; isFinal: boolean; learnPath: string }): ReactElement {
  const words = useWords()
  const sentences = useSentences()
  const { counts, grade, tally, lessons } = props.summary
  return (
    <section className="lg-card lg-grade">
      {props.isFinal && <h2>{words.grades[grade]}</h2>}
      <p>{words.soundMoves(counts.best + counts.good, tally.moves)}</p>
      <div className="lg-shares" aria-hidden>
        {VERDICTS.map((verdict) => (
          <span key={verdict} data-verdict={verdict} style={{ flexGrow: counts[verdict] }} />
        ))}
      </div>
      <dl>
        {VERDICTS.map((verdict) => (
          <div key={verdict} data-verdict={verdict}>
            <dt>{sentences.verdicts[verdict]}</dt>
            <dd>{words.board.number(counts[verdict])}</dd>
          </div>
        ))}
      </dl>
      {props.isFinal && lessons.length > 0 && (
        <ButtonLink tone="primary" to={props.learnPath}>
          {words.learnFromMistakes}
        </ButtonLink>
      )}
    </section>
  )
}

function MoveLink(props: { whole: Game; move: ReviewedMove; to: string }): ReactElement {
  const { whole, move, to } = props
  const words = useWords()
  const sentences = useSentences()
  const picture = useMemo(() => pictureOf(seek(whole, move.turn - 1).position), [whole, move])
  const remarks = describeMove(move, whole.start.rules, sentences)
  return (
    <Link className="lg-move-link" to={to}>
      <BoardPicture {...picture} />
      <b>
        <span>{`${words.board.atTurn(move.turn)}: `}</span>
        <Verdict move={move} rules={whole.start.rules} />
      </b>
      <div>
        {remarks
          .filter(({ cells, tone }) => cells.length > 0 || tone === 'good')
          .map(({ tone, text }) => (
            <p key={tone}>{text}</p>
          ))}
      </div>
    </Link>
  )
}
