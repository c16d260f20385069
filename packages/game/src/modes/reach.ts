// Where on a map a group could ever form, were every stone broken.
import type { Cell, Rules } from '@lines/core'
import { findGroup, gridOf } from '@lines/core/kernel'
import { cellsWith, piecesOf } from '../model/map.js'

/** Whether the walls leave room for any group. */
export function fitsGroup(rules: Rules): boolean {
  const board = filled(rules)
  return !rules.map || board.some((ball, cell) => ball && findGroup(gridOf(rules), board, cell))
}

/** The marks that no group can cover, or the stones that no group or tool can reach. */
export function outOfReach(rules: Rules, what: 'marks' | 'stones'): Cell[] {
  const grid = gridOf(rules)
  const board = filled(rules)
  const canClear = (cell: Cell): boolean => Boolean(board[cell] && findGroup(grid, board, cell))
  if (what === 'marks') return cellsWith(rules, 'mark').filter((cell) => !canClear(cell))
  if (rules.hammers ?? rules.bombs) return []
  return cellsWith(rules, 'stone').filter((cell) => {
    board[cell] = 0
    const canBreak = grid.beside.slice(cell * 8, cell * 8 + 4).some(canClear)
    board[cell] = 1
    return !canBreak
  })
}

/** A board with a ball of one colour wherever there is no wall, and the kernel's cell for off the board. */
function filled(rules: Rules): Uint8Array {
  return Uint8Array.from([...piecesOf(rules).map((piece) => (piece === 'wall' ? 0 : 1)), 0])
}
