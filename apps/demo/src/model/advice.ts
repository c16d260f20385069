import { seek, type Game, type Move, type Position } from '@lines/core'
import type { Coach } from '@lines/react/coach'

/** The next move towards a puzzle's goal, or else how many moves to take back to where there is one. */
export type Advice = { move: Move } | { back: number }

/**
 * Advice for a puzzle that is not solved, or none if `solve` gives no answer. Its known `solution`
 * spares the search while it is followed.
 */
export async function adviseOn(
  game: Game,
  solution: readonly Move[],
  solve: (position: Position) => ReturnType<Coach['solve']>,
): Promise<Advice | undefined> {
  const { turn } = game.position
  const isFollowed = (upTo: number): boolean =>
    game.moves
      .slice(0, upTo)
      .every(({ from, to }, i) => from === solution[i]?.from && to === solution[i].to)

  for (let back = 0; back <= turn; back++) {
    const at = turn - back
    const solved = isFollowed(at)
      ? { ok: true as const, moves: solution.slice(at) }
      : await solve(seek(game, at).position)
    if (!solved) break
    const move = solved.ok ? solved.moves[0] : undefined
    if (move) return back ? { back } : { move }
  }
  return undefined
}
