import { useMemo, type ReactNode } from 'react'
import { isDay } from '../model/days.js'
import { useGame } from '../shell/context.js'
import { useRedirect } from '../shell/useRedirect.js'
import { useToday } from '../shell/useToday.js'
import { BadLink } from '../ui/BadLink.js'
import { NotYet } from '../ui/NotYet.js'
import { PracticePage } from './PracticePage.js'
import { puzzleNamed } from './puzzles.js'
import { PuzzleView } from './PuzzleView.js'

/** The puzzle that an id, a day or a position names, or Practice. With no name, it goes to today's. */
export function PuzzlePage({ name }: { name?: string }): ReactNode {
  const { words, offer } = useGame()
  const today = useToday()
  const puzzle = useMemo(() => name && puzzleNamed(name), [name])
  // The address then holds the day, so that midnight cannot take the puzzle away.
  useRedirect(name ? undefined : `puzzle/${today}`)

  if (!name) return null
  if (offer.puzzle) return <PuzzleView name={offer.puzzle.name} puzzle={offer.puzzle} />
  if (name === 'practice') return <PracticePage />
  if (!puzzle) {
    const text = name.startsWith('L') ? words.notAPuzzle : words.noSuchPuzzle
    return <BadLink text={text} to="puzzles" label={words.allPuzzles} />
  }
  const view = <PuzzleView {...{ name, puzzle }} />
  return isDay(name) ? <NotYet day={name}>{view}</NotYet> : view
}
