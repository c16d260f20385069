import { solve } from '@lines/coach'
import { seek, type Game, type Move } from '@lines/core'

/** The next move towards a puzzle's goal, or else how many moves to take back to where there is one. */
export type Advice = { move: Move } | { back: number }

/** Advice for a puzzle that is not solved. Its known `solution` spares the search while it is followed. */
export function adviseOn(game: Game, solution: readonly Move[]): Advice {
  const { turn } = game.position
  const isFollowed = (upTo: number): boolean =>
    game.moves
      .slice(0, upTo)
      .every(({ from, to }, i) => from === solution[i]?.from && to === solution[i].to)

  function moveAt(at: number): Move | undefined {
    if (isFollowed(at)) return solution[at]
    const solved = solve(seek(game, at).position)
    return solved.ok ? solved.moves[0] : undefined
  }

  const move = moveAt(turn)
  if (move) return { move }
  let back = 1
  while (back < turn && !moveAt(turn - back)) back++
  return { back }
}
