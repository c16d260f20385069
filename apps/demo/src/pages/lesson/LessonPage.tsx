import './lesson.css'
import { LinesGrid, LinesNext } from '@lines/react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { useLooks } from '../../state/looks.js'
import { changeSettings } from '../../state/settings.js'
import { laterWords } from '../../state/words.js'
import { BoardPage } from '../../ui/layouts.js'
import { lessonWordLoaders } from '../../words/lesson/loaders.js'
import { isAstray, lessonAt, pickIn, retry, type Lesson } from './lesson.js'
import { exampleOf, steps } from './steps.js'

/** The words that load with this page. */
export const words = laterWords(lessonWordLoaders)

// Long enough to see a wrong move played, before it is taken back.
const WRONG_MOVE_MS = 1100

const stopOffering = (): void => changeSettings({ learned: true })

/** A few small boards that teach the game by playing it. It holds its own games, and stores none. */
export function LessonPage(): ReactElement {
  const text = words.use()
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
    if (isFinished) stopOffering()
  }, [isDone, isFinished])

  function goOn(): void {
    setLesson(isDone ? lessonAt(at + 1) : { ...retry(lesson), hinted: true })
    document.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus({ preventScroll: true })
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
            <a className="button" href="#/puzzles">
              {text.toPuzzles}
            </a>
            <a ref={onward} className="button primary" href="#/">
              {text.toGame}
            </a>
          </>
        ) : (
          <>
            <a className="button" href="#/" onClick={stopOffering}>
              {text.skip}
            </a>
            <button ref={onward} className={isDone ? 'button primary' : 'button'} onClick={goOn}>
              {isDone ? text.goOn : text.showMe}
            </button>
          </>
        )
      }
    >
      <section className="card">
        <ol className="lesson-steps">
          {steps.map(({ name }, i) => (
            <li key={name} aria-current={i === at && 'step'} data-done={i < at + Number(isDone)}>
              {text.steps[name].name}
            </li>
          ))}
        </ol>
        <p className="small with-keyboard">{text.lessonKeys}</p>
      </section>
    </BoardPage>
  )
}

/** The one sentence over the board, with the preview in the step that is about it. */
function Prompt({ lesson: { at, says } }: { lesson: Lesson }): ReactElement {
  const text = words.use()
  const { theme, symbols, messages } = useLooks()
  const { name, start } = steps[at]!
  const own = text.steps[name]
  const sentences = { ...own, again: `${text.notQuite} ${own.task}`, blocked: text.blocked }
  return (
    <div className="hud lesson-prompt" data-says={says} aria-live="polite" aria-atomic>
      <span className="lesson-count">{`${at + 1}/${steps.length}`}</span>
      <p>{sentences[says]}</p>
      {name === 'preview' && (
        <div className="lines-theme lesson-next" data-theme={theme}>
          <span className="label">{text.board.next}</span>
          <LinesNext next={start.position.next} {...{ symbols, messages }} />
        </div>
      )}
    </div>
  )
}
