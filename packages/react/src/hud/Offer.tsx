import type { PublicPosition } from '@lines/core'
import { useContext, type ReactElement } from 'react'
import { callHost } from '../callbacks.js'
import { impasseTitle } from '../gridMessages.js'
import { BoardLooks } from './boardLooks.js'
import { LinesButton } from './LinesButton.js'
import { LinesPanel } from './LinesPanel.js'
import { withEnglish } from '../messages.js'
import { ToolButtons, type ToolAccess } from './ToolButtons.js'

/** The choices of a player whose game only a tool keeps going. */
export interface OfferChoices extends ToolAccess {
  /** Without it, there is no such button. */
  onGiveUp: (() => unknown) | undefined
}

/** The panel over a full or stuck board that has a tool left. */
export function Offer(
  props: OfferChoices & { position: PublicPosition; focusGrid: () => void },
): ReactElement {
  const { position, taken, onTake, onGiveUp, focusGrid } = props
  const words = withEnglish(useContext(BoardLooks).messages)
  return (
    <LinesPanel className="lines-impasse" title={impasseTitle(position, words)}>
      <div>
        <bdi>{words.offerTool}</bdi>
      </div>
      <div className="lines-tools">
        <ToolButtons {...{ position, taken, onTake }} />
        {onGiveUp && (
          <LinesButton className="lines-give-up" onClick={() => (focusGrid(), callHost(onGiveUp))}>
            {words.giveUp}
          </LinesButton>
        )}
      </div>
    </LinesPanel>
  )
}
