import { toolTargets, type Game } from '@lines/core'
import { LinesGrid } from '@lines/react'
import { describeMove, type ReviewState } from '@lines/react/coach'
import { useMemo, useState, type ReactElement } from 'react'
import { editorPath } from '../model/puzzleRules.js'
import { gamePath, practicePath } from '../model/routes.js'
import { useSentences } from '../shell/coach.js'
import { useGame } from '../shell/context.js'
import { useLooks } from '../shell/looks.js'
import { ButtonLink, Button } from '../ui/buttons.js'
import { Coordinates } from '../ui/Coordinates.js'
import { Icon } from '../ui/Icon.js'
import { BoardPage } from '../ui/layouts.js'
import { PageHud } from '../ui/PageHud.js'
import { Arrows, type Arrow } from './Arrows.js'
import { lineOf, Outcomes } from './Outcomes.js'
import { Progress } from './Progress.js'
import { Remarks, ToolRemark } from './Remarks.js'
import { isCostly } from './summary.js'
import { useShowing } from '../ui/useShowing.js'
import { useTry } from './useTry.js'

interface MoveViewProps {
  whole: Game
  review: ReviewState
  /** The number of the move. */
  turn: number
  /** Its place among the costliest moves, if the player is being led through those. */
  lesson?: { number: number; count: number }
}

/** One move on the board from before it: the coach's view of it, or the player's try at a better one. */
export function MoveView({ whole, review, turn, lesson }: MoveViewProps): ReactElement {
  const { words, step, root } = useGame()
  const looks = useLooks()
  const sentences = useSentences()
  const path = useMemo(() => gamePath('review', whole), [whole])
  const attempt = useTry(whole, turn)
  const { showing, show, hide } = useShowing()
  const [isTrying, setTrying] = useState(Boolean(lesson))
  const trying = isTrying ? attempt : undefined
  const { position } = attempt.game
  const { rules } = position

  const played = review.moves.find((move) => move.turn === turn)
  const move = whole.moves[turn - 1]!
  const removed = move.tool && [
    { cells: toolTargets(position, move.tool, move.to), tone: 'good' as const },
  ]
  const shown = trying ? trying.judged : played
  // A try is told of its own move alone, so that the answer stays hidden.
  const remarks = (shown ? describeMove(shown, rules, sentences) : []).slice(0, trying ? 1 : 2)
  const isMended = Boolean(trying?.judged && !isCostly(trying.judged))
  const [at, count] = lesson ? [lesson.number, lesson.count] : [turn, whole.position.turn]
  const costly = review.moves.filter(isCostly)
  const nextCostly = costly.find((move) => move.turn > turn) ?? costly[0]
  const practice = practicePath(isMended ? trying!.after! : attempt.game, whole)

  function begin(asTry: boolean): void {
    hide()
    attempt.reset()
    setTrying(asTry)
  }

  function goTo(next: number): void {
    if (next < 1 || next > count) return
    begin(Boolean(lesson))
    // Not a navigation, so that Back leads to the summary and not through every step.
    step(`${path}/${lesson ? 'learn/' : ''}${next}`)
  }

  function showWhy(): void {
    begin(false)
    show(position, lineOf(played!, isCostly(played!) ? 'best' : 'played'))
  }

  function arrows(): Arrow[] {
    const mistake: Arrow[] =
      played && isCostly(played) ? [{ position, move: played.played, tone: 'bad' }] : []
    if (trying && !shown) return lesson ? mistake : []
    if (!showing?.hasBegun) return remarks.map((remark) => ({ ...remark, position }))
    const { game, next } = showing
    return next ? [...mistake, { position: game.position, move: next, tone: 'good' }] : mistake
  }

  const stepButton = (by: 1 | -1): ReactElement => (
    <Button
      className="lg-step"
      aria-label={by > 0 ? words.transport.stepForward : words.transport.stepBack}
      aria-disabled={at + by < 1 || at + by > count}
      onClick={() => goTo(at + by)}
    >
      <Icon name={by > 0 ? 'stepOn' : 'stepBack'} />
    </Button>
  )

  function mainButton(): ReactElement {
    const tone = isMended || !trying ? 'primary' : undefined
    if (lesson && at === count)
      return <ButtonLink {...{ tone, to: path }}>{words.summary}</ButtonLink>
    if (!lesson && isMended)
      return <ButtonLink {...{ tone, to: practice }}>{words.playOn}</ButtonLink>
    return (
      <Button
        tone={tone}
        disabled={Boolean(move.tool)}
        onClick={() => (lesson ? goTo(at + 1) : begin(!trying))}
      >
        {lesson ? words.next : trying ? words.cancel : words.tryAgain}
      </Button>
    )
  }

  return (
    <BoardPage
      title={lesson ? words.lessonOf(at, count) : words.review}
      back={path}
      rules={rules}
      hud={
        <PageHud
          position={{ ...position, score: (showing?.game.position ?? position).score }}
          last={{ label: words.transport.turn, value: turn }}
        />
      }
      board={
        <Coordinates rules={rules}>
          <LinesGrid
            {...looks}
            game={showing?.game ?? attempt.game}
            readOnly={!trying}
            onPick={attempt.pick}
            highlights={showing?.hasBegun ? [] : (removed ?? remarks)}
          />
          <Arrows arrows={arrows()} />
        </Coordinates>
      }
      controls={
        <>
          {stepButton(-1)}
          <Button disabled={!played} onClick={showWhy}>
            {trying ? words.showAnswer : words.showWhy}
          </Button>
          {mainButton()}
          {stepButton(1)}
        </>
      }
    >
      {move.tool ? (
        <ToolRemark {...{ rules, move }} />
      ) : (
        <Remarks {...{ rules, played, trying, remarks }} />
      )}
      {!trying && played && isCostly(played) && <Outcomes position={position} move={played} />}
      <section className="lg-card">
        {trying && rules.passing && <Button onClick={trying.pass}>{words.board.pass}</Button>}
        {!lesson && nextCostly && nextCostly.turn !== turn && (
          <Button
            onClick={() => {
              goTo(nextCostly.turn)
              // On a phone, the board is above this card.
              root.querySelector('.lg-scroller')!.scrollTop = 0
            }}
          >
            {words.nextCostly}
          </Button>
        )}
        <ButtonLink to={practice}>{words.playOnHere}</ButtonLink>
        <ButtonLink to={editorPath(position)}>{words.openInEditor}</ButtonLink>
        <ButtonLink to={path}>{words.summary}</ButtonLink>
      </section>
      <Progress review={review} />
    </BoardPage>
  )
}
