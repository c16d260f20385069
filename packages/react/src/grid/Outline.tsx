import { cellAt, coordsOf, type Cell, type Rules } from '@lines/core'
import { memo, type ReactElement } from 'react'
import type { ByCell, Ground } from '../playback/pieces.js'

// A cell is drawn this much too small on each side. The stroke in pieces.css gives it back, with round corners.
const INSET = 0.2

/** The panel under a board whose walls give it a shape, and the glow of its tension. */
export const Outline = memo(function Outline(props: {
  rules: Rules
  ground: ByCell<Ground>
}): ReactElement {
  const { rules, ground } = props
  const isInside = (cell: Cell): boolean => cell >= 0 && ground[cell] !== 'outside'
  const side = 1 - 2 * INSET
  let path = ''
  for (let cell = 0; cell < rules.width * rules.height; cell++) {
    if (!isInside(cell)) continue
    const { row, column } = coordsOf(rules, cell)
    const [right, below] = [cellAt(rules, row, column + 1), cellAt(rules, row + 1, column)]
    const box = (width: number, height: number): string =>
      `M${column + INSET} ${row + INSET}h${width}v${height}h-${width}z`
    path += box(isInside(right) ? 1 : side, side) + box(side, isInside(below) ? 1 : side)
  }
  const viewBox = `0 0 ${rules.width} ${rules.height}`
  return (
    <div className="lines-outline" aria-hidden>
      <svg viewBox={viewBox}>
        <path d={path} />
        <path d={path} />
      </svg>
      <svg viewBox={viewBox} className="lines-glow">
        <path d={path} />
      </svg>
    </div>
  )
})
