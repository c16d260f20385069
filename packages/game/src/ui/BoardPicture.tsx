import { colors } from '@lines/core'
import { LinesBall } from '@lines/react'
import type { CSSProperties, ReactElement } from 'react'
import { useGame } from '../shell/context.js'

/** A small picture of a board, from its rows as text. It is decoration. */
export function BoardPicture({ board }: { board: string }): ReactElement {
  const { renderBall } = useGame().looks
  const rows = board.split(/[/\n]/)
  return (
    <span
      className="lg-picture"
      style={{ '--_columns': rows[0]!.length } as CSSProperties}
      aria-hidden
    >
      {[...rows.join('')].map((initial, cell) => {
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
