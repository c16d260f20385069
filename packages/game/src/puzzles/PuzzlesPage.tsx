import { useEffect, type ReactElement } from 'react'
import { isFlagged, type AllMarks, type Flag } from '../model/marks.js'
import { useGame, useProfile } from '../shell/context.js'
import { useToday } from '../shell/useToday.js'
import { ButtonLink } from '../ui/buttons.js'
import { Page } from '../ui/layouts.js'
import { Level } from './gauges.js'
import { chapters, nextPuzzle, titleOf } from './puzzles.js'
import { DailyPuzzleCard, PuzzleStarter } from './PuzzleStarter.js'
import { Shelf } from './Shelf.js'

/** The map: where to go on, today's puzzle, Practice, the player's own lists, and every chapter. It opens at any `chapter`. */
export function PuzzlesPage({ chapter }: { chapter?: string }): ReactElement {
  const { words, root, trail } = useGame()
  const all = useProfile((state) => state.puzzles)
  const today = useToday()
  const next = nextPuzzle(all)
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
            <PuzzleStarter puzzle={next} name={next.id} title={titleOf(next, words)} />
          ) : (
            <p className="lg-result">{words.allSolved}</p>
          )}
        </section>
        <DailyPuzzleCard today={today} />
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
