import type { FocusEvent, RefObject } from 'react'
import { useChange } from '../effects.js'
import { cellIn } from '../elements.js'

/**
 * Keeps a grid's one tab stop on the cell that last had the focus, and returns the handler for that.
 * It is no state, or every press would render the grid once more.
 */
export function useTabStop(
  grid: RefObject<HTMLElement | null>,
  size: string,
): (event: FocusEvent) => void {
  const find = (): HTMLElement | null => grid.current!.querySelector('.lines-cell[tabindex="0"]')
  // The stop's cell may have gone with a change of size.
  useChange(size, () => {
    if (!find()) cellIn(grid.current!, 0)!.tabIndex = 0
  })
  return ({ target }) => {
    if (!target.matches('.lines-cell')) return
    find()?.setAttribute('tabindex', '-1')
    target.setAttribute('tabindex', '0')
  }
}
