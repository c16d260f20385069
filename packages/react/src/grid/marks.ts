import { findPath, reachable, type Cell, type Game, type Move } from '@lines/core'

/** What a cell shows besides its ball. */
export type Mark = 'unreachable' | 'refused' | 'path' | 'target' | 'hint'

/** Each cell's mark, and the cell of the ball whose path is marked. */
export function marksOf(
  { position, selected, refusal }: Game,
  aim: Cell,
  hint?: Move | null,
): { marks: (Mark | undefined)[]; mover?: Cell } {
  const marks = position.board.map((color): Mark | undefined =>
    selected === null || color ? undefined : 'unreachable',
  )
  if (selected !== null) for (const cell of reachable(position, selected)) marks[cell] = undefined
  if (refusal?.code === 'unreachable') marks[refusal.move.to] = 'refused'

  const hinted = hint && findPath(position, hint.from, hint.to)
  const aimed = selected === null ? null : findPath(position, selected, aim)
  // A hint stays while its own ball is led there, so the player can see where to go.
  const path = hinted && (selected === null || selected === hint.from) ? hinted : aimed
  if (!path) return { marks }
  for (const cell of path.slice(1)) marks[cell] = 'path'
  marks[path.at(-1)!] = 'target'
  if (path === hinted) marks[path[0]!] = 'hint'
  return { marks, mover: path[0] }
}
