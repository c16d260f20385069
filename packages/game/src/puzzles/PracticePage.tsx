import { useEffect, useState, type ReactNode } from 'react'
import { useGame, useProfile } from '../shell/context.js'
import { useRedirect } from '../shell/useRedirect.js'
import { Button } from '../ui/buttons.js'
import { Page } from '../ui/layouts.js'
import { levelAfter, outcomesIn, waitingIn } from './level.js'
import { supplyOf } from './supply.js'

/** Leads to the puzzle that Practice has waiting, once it has made one at the player's level. */
export function PracticePage(): ReactNode {
  const { words, visit } = useGame()
  const all = useProfile((state) => state.puzzles)
  const [hasFailed, setFailed] = useState(false)
  const waiting = waitingIn(all)
  const difficulty = Math.floor(levelAfter(outcomesIn(all)))
  useRedirect(waiting && `puzzle/${waiting}`)

  useEffect(() => {
    if (waiting || hasFailed) return undefined
    let isWanted = true
    const supply = visit.once(supplyOf)
    supply.prepare(difficulty).then(
      ({ id }) => {
        if (!isWanted) return
        supply.use(difficulty)
        visit.profile.markPuzzle(id, `practice.${difficulty}`)
      },
      () => isWanted && setFailed(true),
    )
    return () => void (isWanted = false)
  }, [visit, waiting, hasFailed, difficulty])

  return (
    <Page title={words.practice}>
      <section className="lg-card lg-making" data-failed={hasFailed}>
        <p role="status">{hasFailed ? words.notMade : words.making}</p>
        {hasFailed ? (
          <Button onClick={() => setFailed(false)}>{words.tryAgain}</Button>
        ) : (
          <progress aria-label={words.making} />
        )}
      </section>
    </Page>
  )
}

/** Has the next puzzle made while one of Practice's is played: one for a solve, and one for a failure. */
export function usePreparedPuzzles(isPractice: boolean): void {
  const { visit } = useGame()
  useEffect(() => {
    if (!isPractice) return
    const outcomes = outcomesIn(visit.profile.getState().puzzles)
    for (const isSolved of [true, false])
      void visit.once(supplyOf).prepare(Math.floor(levelAfter([...outcomes, isSolved])))
  }, [visit, isPractice])
}
