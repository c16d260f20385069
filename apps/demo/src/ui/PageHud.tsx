import type { Position } from '@lines/core'
import { LinesHud, LinesStat } from '@lines/react'
import type { ReactElement } from 'react'
import { useLooks } from '../state/looks.js'
import { useWords } from '../state/words.js'

interface PageHudProps {
  position: Position
  /** The time left, in a timed game that is being played. */
  secondsLeft?: number | null
  /** The figure at the far end, such as the best score. */
  last?: { label: string; value: number; glowing?: boolean }
}

/** The board's own HUD, with the player's settings and one more figure. */
export function PageHud({ position, secondsLeft, last }: PageHudProps): ReactElement {
  const { theme, symbols, messages } = useLooks()
  const { number } = useWords().board
  return (
    <LinesHud className="hud" {...{ position, secondsLeft, theme, symbols, messages }}>
      {last && (
        <LinesStat name="last" label={last.label} data-glowing={last.glowing || undefined}>
          <span key={last.value}>{number(last.value)}</span>
        </LinesStat>
      )}
    </LinesHud>
  )
}
