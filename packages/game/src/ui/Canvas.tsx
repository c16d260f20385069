import { parseCell, type Cell } from '@lines/core'
import { LinesGrid } from '@lines/react'
import { useMemo, useRef, type PointerEvent, type ReactElement } from 'react'
import { holds, layoutOf, lift, paint, type Brush, type Sketch } from '../model/sketch.js'
import { useLooks } from '../shell/looks.js'
import { Coordinates } from './Coordinates.js'

interface CanvasProps<S> {
  sketch: S
  /** Changes the sketch. `joins` is true if that goes on with the stroke before it. */
  edit: (change: (sketch: S) => S, joins?: boolean) => void
  brush: Brush
  /** The cells that something is wrong with. */
  flawed?: readonly Cell[]
}

/** The grid to paint on. A stroke that starts on the brush's own paint takes it off. */
export function Canvas<S extends Sketch>(props: CanvasProps<S>): ReactElement {
  const { sketch, edit, brush, flawed = [] } = props
  const looks = useLooks()
  const layout = useMemo(() => layoutOf(sketch), [sketch])
  const { rules } = layout
  const stroke = useRef<{ apply: typeof paint; hasChanged: boolean }>(undefined)
  const strokeFrom = (cell: Cell): typeof paint =>
    brush && holds(sketch, cell, brush) ? lift : paint

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent<Element>): Cell | undefined {
    const root = currentTarget.getRootNode() as Document
    const cell = root.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-cell]')
    const read = cell && currentTarget.contains(cell) && parseCell(rules, cell.dataset.cell!)
    return read && read.ok ? read.cell : undefined
  }

  function draw(event: PointerEvent<Element>): void {
    // The grid would take a stroke for the drag of a ball.
    event.stopPropagation()
    const cell = cellUnder(event)
    if (event.type === 'pointerdown') stroke.current = undefined
    if (cell === undefined || event.buttons !== 1 || looks.paused) return
    if (event.type === 'pointerdown')
      stroke.current = { apply: strokeFrom(cell), hasChanged: false }
    if (!stroke.current || stroke.current.apply(sketch, cell, brush) === sketch) return
    const { apply, hasChanged } = stroke.current
    edit((sketch) => apply(sketch, cell, brush), hasChanged)
    stroke.current.hasChanged = true
  }

  return (
    <Coordinates rules={rules}>
      <LinesGrid
        {...looks}
        className="lg-canvas"
        layout={layout}
        highlights={[{ cells: flawed, tone: 'bad' }]}
        onPick={(cell) => cell !== null && edit((sketch) => strokeFrom(cell)(sketch, cell, brush))}
        onPointerDownCapture={draw}
        onPointerMoveCapture={draw}
        onPointerLeave={() => (stroke.current = undefined)}
        // A pointer has painted already. A screen reader's click has no pointer, and is a pick.
        onClickCapture={(event) => event.detail > 0 && event.stopPropagation()}
      />
    </Coordinates>
  )
}
