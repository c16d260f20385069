import './puzzles.css'
import { useLayoutEffect, useMemo, type ReactNode } from 'react'
import { isDay } from '../../model/days.js'
import { puzzleNamed } from '../../model/puzzles.js'
import { usePuzzleWords } from '../../state/puzzleWords.js'
import { useToday } from '../../state/useToday.js'
import { Page } from '../../ui/layouts.js'
import { NotYet } from '../../ui/NotYet.js'
import { PuzzleView } from './PuzzleView.js'

export { puzzleWords as words } from '../../state/puzzleWords.js'

/** The puzzle that an id or a day names. With no name, it goes to today's. */
export function PuzzlePage({ name }: { name?: string }): ReactNode {
  const words = usePuzzleWords()
  const today = useToday()
  const puzzle = useMemo(() => name && puzzleNamed(name), [name])
  // The address then holds the day, so that midnight cannot take the puzzle away.
  useLayoutEffect(() => {
    if (!name) location.replace(`#/puzzle/${today}`)
  }, [name, today])

  if (!name) return null
  if (!puzzle)
    return (
      <Page title={words.badLink}>
        <section className="card">
          <p role="status">{words.noSuchPuzzle}</p>
          <a className="button" href="#/puzzles">
            {words.allPuzzles}
          </a>
        </section>
      </Page>
    )
  const view = <PuzzleView {...{ name, puzzle }} />
  return isDay(name) ? <NotYet day={name}>{view}</NotYet> : view
}
