import { rectanglesOf, rowsOf, windowsOf, type Grid } from '@lines/core/kernel'

/** Cells that one colour could fill, and so clear: a window, or a bigger group that one move can finish. */
export interface Site {
  readonly cells: readonly number[]
  /** The cells of which one must be filled last, or else a smaller group would clear too soon. */
  readonly keys: readonly number[]
}

// Lines that are longer by more than this are too seldom finished to plan for.
const MOST_EXTRA = 4

const remembered = new WeakMap<Grid, { least: Site[]; all: Site[] }>()

/** The sites of lines or squares: the windows alone, or with `big` the bigger groups too. */
export function sitesOf(grid: Grid, big: boolean): readonly Site[] {
  let sites = remembered.get(grid)
  if (!sites) {
    const least = windowsOf(grid).map(({ cells }) => ({ cells, keys: cells }))
    remembered.set(grid, (sites = { least, all: [...bigSites(grid), ...least] }))
  }
  return big ? sites.all : sites.least
}

function bigSites(grid: Grid): Site[] {
  if (grid.shape === 'squares')
    return [
      ...rectanglesOf(grid, 3, 2).map(({ cells }) => ({ cells, keys: [cells[1]!, cells[4]!] })),
      ...rectanglesOf(grid, 2, 3).map(({ cells }) => ({ cells, keys: cells.slice(2, 4) })),
    ]
  const sites = []
  for (let extra = Math.min(MOST_EXTRA, grid.groupSize - 1); extra > 0; extra--)
    for (const { cells } of rowsOf(grid, grid.groupSize + extra))
      sites.push({ cells, keys: cells.slice(extra, grid.groupSize) })
  return sites
}
