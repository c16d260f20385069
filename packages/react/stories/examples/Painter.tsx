import type { Cell, Color } from '@lines/core'
import { LinesGrid, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useState, type ReactElement } from 'react'

const rules = { width: 7, height: 4 }
const paints: (Color | null)[] = [null, 'red', 'blue', 'green']

/** A grid with a `layout` draws any balls at all. Each pick gives a cell its next colour. */
export function Painter(looks: LinesLooks): ReactElement {
  const [board, setBoard] = useState(() =>
    Array.from({ length: 28 }, (_, cell): Color | null => (cell < 6 ? 'red' : null)),
  )
  const next = (ball: Color | null): Color | null => paints[paints.indexOf(ball) + 1] ?? null
  const paint = (picked: Cell | null): void =>
    setBoard(board.map((ball, cell) => (cell === picked ? next(ball) : ball)))
  return <LinesGrid {...looks} layout={{ rules, board }} onPick={paint} />
}
