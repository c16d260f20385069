import { createContext, useRef, type FocusEvent, type RefObject } from 'react'
import { useLayoutEffect } from '../effects.js'

/** Whether a board has laid a panel over its grid. */
export const IsCovered = createContext(false)

/**
 * Keeps a grid's one tab stop on the cell that last had the focus, and returns the handler for that.
 * While a panel covers the cells, the stop is the grid itself, so the focus is never out of sight.
 * It is no state, or every press would render the grid once more.
 */
export function useTabStop(
  grid: RefObject<HTMLElement | null>,
  size: string,
  isCovered: boolean,
): (event: FocusEvent<HTMLElement>) => void {
  const lastCell = useRef<HTMLElement>(undefined)

  function placeStop(whole: HTMLElement): void {
    // The last cell may have gone with a change of size.
    const cell = whole.contains(lastCell.current ?? null) ? lastCell.current : undefined
    const stop = isCovered ? whole : (cell ?? firstCellOf(whole))
    for (const old of [whole, whole.querySelector('.lines-cell[tabindex="0"]')])
      old?.setAttribute('tabindex', '-1')
    stop.setAttribute('tabindex', '0')
    if (whole.matches(isCovered ? ':focus-within' : ':focus')) stop.focus({ preventScroll: true })
  }

  // eslint-disable-next-line react-hooks/exhaustive-deps -- `placeStop` reads only these
  useLayoutEffect(() => placeStop(grid.current!), [size, isCovered])
  return ({ target, currentTarget }) => {
    if (!isCovered && target.matches('.lines-cell')) lastCell.current = target
    placeStop(currentTarget)
  }
}

/** Gives the focus to the grid in an element. */
export function focusTabStop(around: Element, options?: FocusOptions): void {
  around.querySelector<HTMLElement>('[tabindex="0"]')?.focus(options)
}

/** The first cell of the board's shape. A layout may be all wall. */
function firstCellOf(grid: HTMLElement): HTMLElement {
  const find = (selector: string): HTMLElement | null => grid.querySelector(selector)
  return find('.lines-cell:not([data-ground="outside"])') ?? find('.lines-cell')!
}
