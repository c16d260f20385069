import { colors, formatBoard, type GameOptions, type Layout } from '@lines/core'
import { LinesBall } from '@lines/react'
import type { CSSProperties, ReactElement } from 'react'
import { mapLeftIn, piecesOf } from '../model/map.js'
import { useGame } from '../shell/context.js'

/** A board's balls and its map, each as rows of text. */
export interface Picture {
  board: string
  map?: string
}

/** The picture of a position, or of the board that some options set up. */
export function pictureOf(shown: Layout | GameOptions): Picture {
  if (typeof shown.board === 'object')
    return { board: formatBoard(shown as Layout), map: mapLeftIn(shown as Layout) }
  return { board: shown.board!, map: typeof shown.rules === 'object' ? shown.rules.map : undefined }
}

/** A small picture of a board. It is decoration. A `blank` one only keeps its room. */
export function BoardPicture({ board, map, blank }: Picture & { blank?: boolean }): ReactElement {
  const { renderBall } = useGame().looks
  const rows = board.split(/[/\n]/)
  const width = rows[0]!.length
  // A row is as tall as its first cell.
  const cells = blank ? rows.map(() => '.') : [...rows.join('')]
  const pieces = map && !blank ? piecesOf({ width, height: rows.length, map }) : []
  return (
    <span
      className={blank ? 'lg-picture lg-blank' : 'lg-picture'}
      style={{ '--_columns': width } as CSSProperties}
      aria-hidden
    >
      {cells.map((initial, cell) => {
        const wild = initial === '*'
        const color = wild ? colors[0] : colors.find((color) => color[0] === initial)
        const piece = pieces[cell] ?? undefined
        const ball = color && (
          <LinesBall key={cell} {...{ color, wild, renderBall }} symbols={false} />
        )
        return ball && !piece ? (
          ball
        ) : (
          <i key={cell} data-on={piece}>
            {ball}
          </i>
        )
      })}
    </span>
  )
}
