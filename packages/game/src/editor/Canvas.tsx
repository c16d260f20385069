import { parseCell, type Cell, type Color, type Rules } from '@lines/core'
import { LinesGrid } from '@lines/react'
import { useRef, type PointerEvent, type ReactElement } from 'react'
import { useLooks } from '../shell/looks.js'
import { Coordinates } from '../ui/Coordinates.js'
import { paint } from './draft.js'
import type { Drafting } from './useDraft.js'

interface CanvasProps extends Pick<Drafting, 'draft' | 'edit'> {
  /** The ball to paint, or `null` to erase. */
  brush: Color | null
  /** The cells that something is wrong with. */
  flawed: readonly Cell[]
}

/** The grid to paint on. A stroke that starts on a ball of the brush's colour erases. */
export function Canvas({ draft, edit, brush, flawed }: CanvasProps): ReactElement {
  const looks = useLooks()
  const rules = draft.rules as Rules
  const stroke = useRef<{ ball: Color | null; hasChanged: boolean }>(undefined)
  const ballFor = (cell: Cell): Color | null => (draft.board[cell] === brush ? null : brush)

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
    if (event.type === 'pointerdown') stroke.current = { ball: ballFor(cell), hasChanged: false }
    if (!stroke.current || draft.board[cell] === stroke.current.ball) return
    const { ball, hasChanged } = stroke.current
    edit((draft) => paint(draft, cell, ball), hasChanged)
    stroke.current.hasChanged = true
  }

  return (
    <Coordinates rules={rules}>
      <LinesGrid
        {...looks}
        className="lg-canvas"
        layout={draft}
        highlights={[{ cells: flawed, tone: 'bad' }]}
        onPick={(cell) => cell !== null && edit((draft) => paint(draft, cell, ballFor(cell)))}
        onPointerDownCapture={draw}
        onPointerMoveCapture={draw}
        onPointerLeave={() => (stroke.current = undefined)}
        // A pointer has painted already. A screen reader's click has no pointer, and is a pick.
        onClickCapture={(event) => event.detail > 0 && event.stopPropagation()}
      />
    </Coordinates>
  )
}
