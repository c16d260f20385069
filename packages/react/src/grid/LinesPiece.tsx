import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { classes } from '../classes.js'
import { asPicture } from './naming.js'

/** The props of `<LinesPiece>`, with any props of a `span`. */
export interface LinesPieceProps extends Omit<ComponentPropsWithoutRef<'span'>, 'children'> {
  /** A piece of the map, or a tool. */
  piece: 'wall' | 'stone' | 'mark' | 'hammer' | 'bomb'
  /** Its name for a screen reader. Without one, the piece is decoration. */
  label?: string | undefined
}

const TOOL_SHAPES: Partial<Record<LinesPieceProps['piece'], [body: string, detail: string]>> = {
  hammer: ['M8.5 5.5l3-3h2l8 8v2l-3 3h-1l-9-9z', 'M12 12l-8 8'],
  bomb: ['M3 14a7 7 0 1 0 14 0a7 7 0 1 0-14 0', 'M15 9l2.5-2.5M18 2.5v.1M21.5 6v.1M21.5 2.5v.1'],
}

/** A wall, a stone, a mark or a tool. It is as wide as a `<LinesBall>` in the same place. */
export const LinesPiece = forwardRef<HTMLSpanElement, LinesPieceProps>(function LinesPiece(
  { piece, label, className, ...span },
  ref,
) {
  const shapes = TOOL_SHAPES[piece]
  return (
    <span
      {...asPicture(label || span['aria-label'])}
      part={`piece ${piece}`}
      {...span}
      ref={ref}
      className={classes('lines-shape', className)}
      data-piece={piece}
    >
      {shapes && (
        <svg viewBox="0 0 24 24">
          <path d={shapes[1]} />
          <path d={shapes[0]} />
        </svg>
      )}
    </span>
  )
})
