import { colors } from '@lines/core'
import { LinesBall } from '@lines/react'
import type { CSSProperties, ReactElement } from 'react'
import { useGame } from '../shell/context.js'

/** A small picture of a board, from its rows as text. It is decoration. A `blank` one only keeps its room. */
export function BoardPicture({ board, blank }: { board: string; blank?: boolean }): ReactElement {
  const { renderBall } = useGame().looks
  const rows = board.split(/[/\n]/)
  // A row is as tall as its first cell.
  const cells = blank ? rows.map(() => '.') : [...rows.join('')]
  return (
    <span
      className={blank ? 'lg-picture lg-blank' : 'lg-picture'}
      style={{ '--_columns': rows[0]!.length } as CSSProperties}
      aria-hidden
    >
      {cells.map((initial, cell) => {
        const color = colors.find((color) => color[0] === initial)
        return color ? (
          <LinesBall key={cell} color={color} symbols={false} renderBall={renderBall} />
        ) : (
          <i key={cell} />
        )
      })}
    </span>
  )
}
