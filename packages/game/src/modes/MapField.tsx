import { useId, useState, type CSSProperties, type ReactElement } from 'react'
import { pieces } from '../model/map.js'
import { wipe, type Brush, type Sketch } from '../model/sketch.js'
import { useWords } from '../shell/context.js'
import { Button } from '../ui/buttons.js'
import { Canvas } from '../ui/Canvas.js'
import { Icon } from '../ui/Icon.js'
import { Palette } from '../ui/Palette.js'
import { shownMap, sketchOf, textOf, typedMap, type MapFields } from './customMap.js'

const BRUSHES: readonly Brush[] = [...pieces, null]
const ABOUT = { wall: 'aboutWalls', stone: 'aboutStones', mark: 'aboutMarks' } as const

interface MapFieldProps {
  fields: MapFields
  error?: string
  /** It takes a function, for a quick stroke paints several cells between two renders. */
  onChange: (change: (fields: MapFields) => Partial<MapFields>) => void
}

/** A map to paint, and the same map as text to type, paste or copy. */
export function MapField({ fields, error, onChange }: MapFieldProps): ReactElement {
  const words = useWords()
  const id = useId()
  const [brush, setBrush] = useState<Brush>('wall')
  // While the text is wrong, the picture stays as it last was, and a stroke on it mends the text.
  const [lastGood, setLastGood] = useState(fields.map)
  const sketchIn = (fields: MapFields): Sketch =>
    [fields.map, lastGood, '']
      .map((map) => sketchOf({ ...fields, map }))
      .find((sketch): sketch is Sketch => !(sketch instanceof Error))!
  if (fields.map !== lastGood && !(sketchOf(fields) instanceof Error)) setLastGood(fields.map)
  const sketch = sketchIn(fields)
  const { width, height, map } = sketch.rules
  const edit = (change: (sketch: Sketch) => Sketch): void =>
    onChange((fields) => ({ map: textOf(change(sketchIn(fields)).rules) }))

  return (
    <div className="lg-map" style={{ '--_ratio': width / height } as CSSProperties}>
      <div className="lg-map-tools">
        <Palette className="lg-map-palette" brushes={BRUSHES} brush={brush} onChange={setBrush} />
        <Button disabled={!map} onClick={() => edit(wipe)}>
          <Icon name="bin" label={words.editor.clear} />
        </Button>
      </div>
      <div className="lg-small lg-map-about">
        {pieces.map((piece) => (
          <p key={piece} data-shown={piece === brush}>
            {words.board[ABOUT[piece]]}
          </p>
        ))}
      </div>
      <Canvas {...{ sketch, edit, brush }} />
      <label className="lg-field lg-stacked">
        <span>{words.fields.map}</span>
        <textarea
          value={shownMap(fields)}
          placeholder={'x...x\n.mms.\nx...x'}
          rows={fields.map ? Math.min(height, 12) : 3}
          wrap="off"
          dir="ltr"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          aria-invalid={error !== undefined}
          aria-describedby={id}
          onChange={({ target: { value } }) => onChange(() => typedMap(value))}
        />
      </label>
      <p id={id} className={error ? 'lg-small lg-error' : 'lg-small'} aria-live="polite">
        {error ?? words.mapLegend}
      </p>
    </div>
  )
}
