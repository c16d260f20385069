import { formatCell, type Rules } from '@lines/core'
import { memo, type ReactElement } from 'react'
import type { LinesLooks } from '../looks.js'
import { gridEnglish, over } from '../gridMessages.js'
import type { Actor } from '../playback/timeline.js'
import { GridCell } from './GridCell.js'
import { TONE_MESSAGES, type Tone } from './highlights.js'
import type { Trace } from './lastTurn.js'
import type { Marks } from './marks.js'
import type { ByCell, Face, Ground } from '../playback/pieces.js'

/** All that differs from cell to cell. */
export interface Layers extends Marks {
  board: readonly (Face | null)[]
  ground: ByCell<Ground>
  /** The empty cells that the selected ball has no path to, whatever mark they show. */
  unreachable: readonly boolean[]
  /** The balls that the preview puts on the board. */
  coming: ByCell<Face>
  tones: ByCell<Tone>
  traces: ByCell<Trace>
  selected: ByCell<true>
  /** What plays during a turn, apart from the cells' own balls. */
  actors: ByCell<Actor[]>
}

/** The layers of a board that shows nothing. */
export const NO_LAYERS: Layers = {
  ...{ board: [], marks: [], unreachable: [] },
  ...{ ground: {}, arriving: {}, coming: {}, tones: {}, traces: {}, selected: {}, actors: {} },
}

interface GridRowProps extends Pick<
  LinesLooks,
  'coordinates' | 'messages' | 'symbols' | 'renderBall'
> {
  rules: Rules
  row: number
  /** Whether the cells must not say what they hold. */
  isConcealed: boolean
  layers: Layers
}

/** One row. A move touches only a few, and the others build no cell and no label. */
export const GridRow = memo(function GridRow(props: GridRowProps): ReactElement {
  const { rules, row, layers, coordinates, symbols, renderBall } = props
  const messages = over(gridEnglish, props.messages)

  function drawCell(column: number): ReactElement {
    const cell = row * rules.width + column
    const name = formatCell(rules, cell)
    const color = layers.board[cell] ?? null
    const coming = color ? undefined : layers.coming[cell]
    const tone = layers.tones[cell]
    const actors = layers.actors[cell]
    const ground = layers.ground[cell]
    const content = color ?? (ground && ground !== 'mark' ? ground : 'empty')
    let label = `${name}, ${messages[props.isConcealed ? 'paused' : content]}`
    if (ground === 'mark') label += `, ${messages.mark}`
    if (coming) label += `, ${messages.coming(messages[coming])}`
    if (layers.unreachable[cell]) label += `, ${messages.unreachable}`
    if (tone) label += `, ${messages[TONE_MESSAGES[tone]]}`
    return (
      <GridCell
        key={column}
        name={name}
        label={label}
        color={color}
        ground={ground}
        coming={coming}
        arriving={layers.arriving[cell]}
        mark={layers.marks[cell]}
        tone={tone}
        trace={layers.traces[cell]}
        columnLetter={coordinates && !row ? name[0] : undefined}
        rowNumber={coordinates && !column ? name.slice(1) : undefined}
        selected={!!layers.selected[cell]}
        tabIndex={cell ? -1 : 0}
        actors={actors}
        number={actors && messages.number}
        symbols={symbols}
        renderBall={renderBall}
      />
    )
  }
  return (
    <div className="lines-row" role="row">
      {Array.from({ length: rules.width }, (_, column) => drawCell(column))}
    </div>
  )
}, looksTheSame)

function looksTheSame(before: GridRowProps, now: GridRowProps): boolean {
  const { width } = now.rules
  const looks = ['isConcealed', 'coordinates', 'messages', 'symbols', 'renderBall'] as const
  if (width !== before.rules.width || looks.some((name) => before[name] !== now[name])) return false
  if (before.layers === now.layers) return true
  for (const name of Object.keys(now.layers) as (keyof Layers)[]) {
    const [old, layer] = [before.layers[name], now.layers[name]]
    if (old === layer) continue
    for (let cell = now.row * width; cell < (now.row + 1) * width; cell++)
      if (old[cell] !== layer[cell]) return false
  }
  return true
}
