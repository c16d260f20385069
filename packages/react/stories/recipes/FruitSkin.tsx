import { LinesBoard, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import type { ReactElement } from 'react'

// An emoji in a line of SVG. The address of a file of your own goes in the same place.
const picture = (emoji: string): string =>
  `url('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><text x="10" y="15.5" font-size="16" text-anchor="middle">${emoji}</text></svg>')`

const css = `
  .fruit {
    --lines-green-image: ${picture('🥝')};
    --lines-blue-image: ${picture('🫐')};
    --lines-orange-image: ${picture('🍊')};
    --lines-red-image: ${picture('🍒')};
    --lines-ball-size: 84%;
    --lines-cell-radius: 50%;
    --lines-clear-effect: none;
  }
  .fruit [part~='clearing'] {
    animation: picked 0.26s ease-in;
  }
  @keyframes picked {
    from { opacity: 1 }
    to { translate: 0 -70%; rotate: 40deg }
  }
`

// A screen reader should name what the eye sees.
const names = { green: 'kiwi', blue: 'blueberry', orange: 'orange', red: 'cherry' }

/** A picture for each colour, and a clearing effect in place of the burst. */
export function FruitSkin(looks: LinesLooks): ReactElement {
  return (
    <>
      <style>{css}</style>
      <LinesBoard
        {...looks}
        className="fruit"
        rules={{ colorCount: 4, opening: 20 }}
        messages={names}
      />
    </>
  )
}
