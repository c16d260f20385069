import { createPosition } from '@lines/core'
import { dailyPuzzle, type Puzzle } from '@lines/puzzles'
import { useEffect, type ReactElement } from 'react'
import { formatDay } from '../model/dates.js'
import { isFlagged, type AllMarks, type Flag } from '../model/marks.js'
import { useGame, useProfile, useWords } from '../shell/context.js'
import { useToday } from '../shell/useToday.js'
import { BoardPicture, pictureOf } from '../ui/BoardPicture.js'
import { ButtonLink } from '../ui/buttons.js'
import { Page } from '../ui/layouts.js'
import { Link } from '../ui/Link.js'
import { describeTask } from './describe.js'
import { Level } from './gauges.js'
import { chapters, nextPuzzle, puzzleStreak, titleOf } from './puzzles.js'
import { Shelf, SolvedMark } from './Shelf.js'

/** The map: where to go on, today's puzzle, Practice, the player's own lists, and every chapter. It opens at any `chapter`. */
export function PuzzlesPage({ chapter }: { chapter?: string }): ReactElement {
  const { words, root, trail } = useGame()
  const all = useProfile((state) => state.puzzles)
  const today = useToday()
  const next = nextPuzzle(all)
  const streak = puzzleStreak(all, today)
  const [again, own] = [namesWith(all, 'again', 'starred'), namesWith(all, 'kept')]

  const isReturn = trail.at(-1)!.kept.has('scrollTop')
  useEffect(() => {
    const shelves = [...root.querySelectorAll<HTMLElement>('[data-shelf]')]
    const shelf = shelves.find(({ dataset }) => dataset.shelf === chapter)
    if (shelf && !isReturn) shelf.closest('.lg-scroller')!.scrollTop = shelf.offsetTop - 12
  }, [root, chapter, isReturn])

  return (
    <Page title={words.puzzles} wide>
      <div className="lg-starters">
        <section className="lg-card">
          <h2 className="lg-label">{words.upNext}</h2>
          {next ? (
            <Starter puzzle={next} name={next.id} title={titleOf(next, words)} />
          ) : (
            <p className="lg-result">{words.allSolved}</p>
          )}
        </section>
        <section className="lg-card">
          <h2 className="lg-label">
            <span>{words.dailyPuzzle}</span>
            {streak > 0 && <span className="lg-streak">{words.streak(streak)}</span>}
            <Link to="calendar/puzzles">{words.calendar}</Link>
          </h2>
          <Starter
            puzzle={dailyPuzzle(today)}
            name={today}
            title={formatDay(today, words.locale)}
          />
        </section>
        <section className="lg-card">
          <h2 className="lg-label">{words.aboutPractice}</h2>
          <Level />
          <div className="lg-buttons">
            <ButtonLink tone="primary" to="puzzle/practice">
              {words.practice}
            </ButtonLink>
            <ButtonLink to="editor">{words.editor.title}</ButtonLink>
          </div>
        </section>
      </div>
      {again.length > 0 && (
        <Shelf id="again" title={words.toDoAgain} about={words.aboutAgain} names={again}>
          {words.board.number(again.length)}
        </Shelf>
      )}
      {own.length > 0 && (
        <Shelf id="own" title={words.ownPuzzles} about={words.aboutOwn} names={own}>
          {words.board.number(own.length)}
        </Shelf>
      )}
      {chapters.map(({ name, puzzles }) => {
        const [title, about] = words.chapters[name]!
        const names = puzzles.map(({ id }) => id)
        const solved = names.filter((id) => all[id]?.solved).length
        return (
          <Shelf key={name} id={name} {...{ title, about, names }}>
            {solved < names.length ? `${solved} / ${names.length}` : `✓ ${words.solved}`}
          </Shelf>
        )
      })}
    </Page>
  )
}

/** The puzzles that have any of some flags, the one that was touched last first. */
function namesWith(all: AllMarks, ...flags: Flag[]): string[] {
  const touchedAt = (name: string): number => Math.max(...Object.values(all[name]!))
  return Object.keys(all)
    .filter((name) => flags.some((flag) => isFlagged(all[name], flag)))
    .sort((a, b) => touchedAt(b) - touchedAt(a))
}

function Starter(props: { puzzle: Puzzle; name: string; title: string }): ReactElement {
  const { puzzle, name, title } = props
  const words = useWords()
  return (
    <Link className="lg-starter" to={`puzzle/${name}`}>
      <BoardPicture {...pictureOf(puzzle.options)} />
      <b>
        <span>{title}</span>
        <SolvedMark marks={useProfile(({ puzzles }) => puzzles[name])} />
      </b>
      <span className="lg-small">{describeTask(createPosition(puzzle.options).rules, words)}</span>
    </Link>
  )
}
