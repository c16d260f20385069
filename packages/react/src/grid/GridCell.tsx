import { memo, type ReactElement, type ReactNode } from 'react'
import type { BallLooks } from '../looks.js'
import type { Actor } from '../playback/timeline.js'
import type { Tone } from './highlights.js'
import type { Trace } from './lastTurn.js'
import { LinesBall } from './LinesBall.js'
import { LinesPiece } from './LinesPiece.js'
import type { Mark } from './marks.js'
import type { Face, Ground } from '../playback/pieces.js'

interface GridCellProps extends BallLooks {
  name: string
  label: string
  color: Face | null
  ground?: Ground
  /** The ball that the preview puts here. */
  coming?: Face
  /** The ball that a marked path would bring here. */
  arriving?: Face | null
  mark?: Mark
  tone?: Tone
  trace?: Trace
  /** The coordinate that a cell of the top row shows. */
  columnLetter?: string
  /** The coordinate that a cell of the left column shows. */
  rowNumber?: string
  selected: boolean
  tabIndex: 0 | -1
  /** What plays here during a turn, apart from the cell's own ball. */
  actors?: Actor[]
  /** Writes their points. */
  number?: (points: number) => string
}

/** One cell. Its props are plain values, so it renders only when what it shows has changed. */
export const GridCell = memo(function GridCell(props: GridCellProps): ReactElement {
  const { color, ground, coming, arriving, tone, columnLetter, rowNumber } = props
  const { symbols, renderBall } = props
  const ball = (of: Face): ReactElement =>
    of === 'wild' ? (
      <LinesBall wild />
    ) : (
      <LinesBall color={of} symbols={symbols} renderBall={renderBall} />
    )
  function drawActor({ kind, color, piece, value }: Actor): ReactNode {
    if (kind === 'points') return `+${props.number!(value!)}`
    return piece ? <LinesPiece piece={piece} /> : color && ball(color)
  }
  return (
    <div
      className="lines-cell"
      part="cell"
      role="gridcell"
      tabIndex={props.tabIndex}
      aria-label={props.label}
      aria-selected={props.selected}
      data-cell={props.name}
      data-color={color ?? undefined}
      data-ground={ground}
      data-mark={props.mark}
      data-highlight={tone}
      data-last={props.trace}
    >
      {ground && ground !== 'outside' && (
        <span className="lines-ground">
          <LinesPiece piece={ground} />
        </span>
      )}
      {tone && <span className="lines-highlight" />}
      {coming && (
        <span key={coming} className="lines-coming">
          {ball(coming)}
        </span>
      )}
      {arriving && <span className="lines-arriving">{ball(arriving)}</span>}
      {color && <span className="lines-piece">{ball(color)}</span>}
      {(columnLetter || rowNumber) && (
        <span
          className="lines-coordinates"
          data-column={columnLetter}
          data-row={rowNumber}
          aria-hidden
        />
      )}
      {props.actors?.map((actor) => (
        <span
          key={actor.id}
          className={`lines-${actor.kind}`}
          data-actor={actor.id}
          data-points={actor.kind === 'points' ? actor.color : undefined}
          aria-hidden
        >
          {drawActor(actor)}
        </span>
      ))}
    </div>
  )
})
