import { colors } from '@lines/core'
import { LinesBall, LinesPiece } from '@lines/react'
import { useId, type ReactElement } from 'react'
import type { Words } from '../locales/en.js'
import { isPiece, type Brush } from '../model/sketch.js'
import { useGame } from '../shell/context.js'
import { Icon } from './Icon.js'

interface PaletteProps {
  className: string
  brushes: readonly Brush[]
  brush: Brush
  onChange: (brush: Brush) => void
}

/** Some things to paint with, each as it looks on the board. */
export function Palette({ className, brushes, brush, onChange }: PaletteProps): ReactElement {
  const { words } = useGame()
  const id = useId()
  return (
    <div
      className={`lg-dabs lg-palette ${className}`}
      role="radiogroup"
      aria-label={words.editor.brush}
    >
      {brushes.map((each) => (
        <label key={each} title={nameOfBrush(each, words)}>
          <input
            type="radio"
            name={id}
            aria-label={nameOfBrush(each, words)}
            checked={each === brush}
            onChange={() => onChange(each)}
          />
          <Dab brush={each} />
        </label>
      ))}
    </div>
  )
}

/** What a brush is called. */
function nameOfBrush(brush: Brush, words: Words): string {
  return brush ? words.board[brush] : words.editor.eraser
}

function Dab({ brush }: { brush: Brush }): ReactElement {
  const { symbols, renderBall } = useGame().looks
  if (!brush) return <Icon name="eraser" />
  if (isPiece(brush)) return <LinesPiece piece={brush} />
  const wild = brush === 'wild'
  return <LinesBall color={wild ? colors[0] : brush} {...{ wild, symbols, renderBall }} />
}
