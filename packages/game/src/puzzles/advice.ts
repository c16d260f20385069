import { seek, type Game, type Move, type Position } from '@lines/core'
import type { Coach } from '@lines/react/coach'

/** The way from a puzzle's position to its goal, how many moves to take back to where there is one, or why neither can be said. */
export type Advice =
  { moves: readonly Move[] } | { back: number } | { none: 'unsolvable' | 'too-hard' }

/**
 * Advice for a puzzle that is not solved, or none if `solve` gives no answer. A known `solution`
 * spares the search while it is followed.
 */
export async function adviseOn(
  game: Game,
  solution: readonly Move[] | undefined,
  solve: (position: Position) => ReturnType<Coach['solve']>,
): Promise<Advice | undefined> {
  const { turn } = game.position
  const isFollowed = (known: readonly Move[], upTo: number): boolean =>
    game.moves
      .slice(0, upTo)
      .every(
        ({ from, to, tool }, i) =>
          from === known[i]?.from && to === known[i].to && tool === known[i].tool,
      )

  for (let back = 0; back <= turn; back++) {
    const at = turn - back
    const solved =
      solution && isFollowed(solution, at)
        ? { ok: true as const, moves: solution.slice(at) }
        : await solve(seek(game, at).position)
    if (!solved) return undefined
    if (solved.ok) return back ? { back } : { moves: solved.moves }
    if (solved.code === 'too-hard') return { none: solved.code }
  }
  return { none: 'unsolvable' }
}
