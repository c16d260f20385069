import { colors, type Color } from '@lines/core'
import { LinesBall } from '@lines/react'
import { useId, type ReactElement } from 'react'
import { useGame } from '../shell/context.js'
import { Icon } from '../ui/Icon.js'

interface PaletteProps {
  brush: Color | null
  onChange: (brush: Color | null) => void
}

/** A ball of each colour to paint with, and the eraser. */
export function Palette({ brush, onChange }: PaletteProps): ReactElement {
  const { words, looks } = useGame()
  const id = useId()
  return (
    <div className="lg-hud lg-dabs lg-palette" role="radiogroup" aria-label={words.editor.brush}>
      {[...colors, null].map((color) => (
        <label key={color}>
          <input
            type="radio"
            name={id}
            aria-label={color ? words.board[color] : words.editor.eraser}
            checked={color === brush}
            onChange={() => onChange(color)}
          />
          {color ? (
            <LinesBall color={color} symbols={looks.symbols} renderBall={looks.renderBall} />
          ) : (
            <Icon name="eraser" />
          )}
        </label>
      ))}
    </div>
  )
}
