import { LinesGrid, LinesNext } from '@lines/react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { useWords, useGame } from '../shell/context.js'
import { focusBoard } from '../shell/keys.js'
import { useLooks } from '../shell/looks.js'
import { ButtonLink, Button } from '../ui/buttons.js'
import { BoardPage } from '../ui/layouts.js'
import { isAstray, lessonAt, pickIn, retry, type Lesson } from './lesson.js'
import { exampleOf, steps } from './steps.js'

// Long enough to see a wrong move played, before it is taken back.
const WRONG_MOVE_MS = 1100

/** A few small boards that teach the game by playing it. It holds its own games, and stores none. */
export function LessonPage(): ReactElement {
  const whole = useGame()
  const { changeSettings } = whole.visit
  const text = whole.words.lesson
  const looks = useLooks()
  const [lesson, setLesson] = useState(() => lessonAt(0))
  const { at, game, says, hinted } = lesson
  const step = steps[at]!
  const isDone = says === 'done'
  const isFinished = isDone && at === steps.length - 1

  const astray = isAstray(lesson)
  useEffect(() => {
    if (!astray) return undefined
    const timer = setTimeout(() => setLesson(retry), WRONG_MOVE_MS)
    return () => clearTimeout(timer)
  }, [astray])

  const onward = useRef<HTMLButtonElement & HTMLAnchorElement>(null)
  useEffect(() => {
    if (isDone) onward.current?.focus({ preventScroll: true })
    if (isFinished) changeSettings({ learned: true })
  }, [isDone, isFinished, changeSettings])

  function goOn(): void {
    setLesson(isDone ? lessonAt(at + 1) : { ...retry(lesson), hinted: true })
    focusBoard(whole)
  }

  return (
    <BoardPage
      title={text.title}
      rules={game.start.rules}
      hud={<Prompt lesson={lesson} />}
      board={
        <LinesGrid
          {...looks}
          game={game}
          hint={hinted ? exampleOf(step) : null}
          onPick={(cell) => setLesson((lesson) => pickIn(lesson, cell))}
        />
      }
      controls={
        isFinished ? (
          <>
            <ButtonLink to="puzzles">{text.toPuzzles}</ButtonLink>
            <ButtonLink linkRef={onward} tone="primary" to="">
              {text.toGame}
            </ButtonLink>
          </>
        ) : (
          <>
            <ButtonLink to="" onClick={() => changeSettings({ learned: true })}>
              {text.skip}
            </ButtonLink>
            <Button buttonRef={onward} tone={isDone ? 'primary' : 'plain'} onClick={goOn}>
              {isDone ? text.goOn : text.showMe}
            </Button>
          </>
        )
      }
    >
      <section className="lg-card">
        <ol className="lg-lesson-steps">
          {steps.map(({ name }, i) => (
            <li key={name} aria-current={i === at && 'step'} data-done={i < at + Number(isDone)}>
              {text.steps[name].name}
            </li>
          ))}
        </ol>
        <p className="lg-small lg-with-keyboard">{text.lessonKeys}</p>
      </section>
    </BoardPage>
  )
}

/** The one sentence over the board, with the preview in the step that is about it. */
function Prompt({ lesson: { at, says } }: { lesson: Lesson }): ReactElement {
  const { lesson: text, board } = useWords()
  const { symbols, renderBall, messages } = useLooks()
  const { name, start } = steps[at]!
  const own = text.steps[name]
  const sentences = { ...own, again: `${text.notQuite} ${own.task}`, blocked: text.blocked }
  return (
    <div className="lg-hud lg-lesson-prompt" data-says={says} aria-live="polite" aria-atomic>
      <span className="lg-lesson-count">{`${at + 1}/${steps.length}`}</span>
      <p>{sentences[says]}</p>
      {name === 'preview' && (
        <div className="lg-lesson-next">
          <span className="lg-label">{board.next}</span>
          <LinesNext next={start.position.next} {...{ symbols, renderBall, messages }} />
        </div>
      )}
    </div>
  )
}
