import type { PublicGame } from '@lines/core'
import { useContext, useState, type ReactElement, type ReactNode, type RefObject } from 'react'
import { useChange } from '../effects.js'
import { focusTabStop, IsCovered } from '../grid/useTabStop.js'
import { withEnglish } from '../messages.js'
import { Offer, type OfferChoices } from './Offer.js'
import { aimedIn } from '../store/toolbox.js'
import { BoardLooks, OverGrid } from './boardLooks.js'
import { LinesButton, takeFocus } from './LinesButton.js'
import { Ending } from './LinesEnding.js'
import { LinesPanel, wrapText } from './LinesPanel.js'
import type { Surroundings } from './surroundings.js'
import { Veil } from './Veil.js'

interface StageProps<G extends PublicGame> extends Pick<Surroundings<G>, 'renderGameOver'> {
  stage: RefObject<HTMLDivElement | null>
  game: G
  paused: boolean
  /** Given while only a tool keeps the game going. */
  offer: OfferChoices | undefined
  /** Without it, the end panel has no button. */
  onPlayAgain: (() => void) | undefined
  /** Without it, the pause has none. */
  onResume: (() => void) | undefined
  /** The grid. */
  children: ReactNode
}

/** Gives the focus to the grid on a stage. */
export function focusGridOn(stage: RefObject<HTMLElement | null>): void {
  if (stage.current) focusTabStop(stage.current, { preventScroll: true })
}

/** A grid, and the panel that covers it when the game is over, paused or in need of a tool. */
export function Stage<G extends PublicGame>(props: StageProps<G>): ReactElement {
  const { stage, game, paused, offer, renderGameOver, onPlayAgain, onResume } = props
  const position: G['position'] & { seed?: string } = game.position
  const { over } = position
  const messages = withEnglish(useContext(BoardLooks).messages)
  const focusGrid = (): void => focusGridOn(stage)

  const [ending, setEnding] = useState<'new' | 'aside' | 'back'>('new')
  useChange(over && `${position.seed} ${position.turn}`, () => setEnding('new'))
  const hostDraws = typeof renderGameOver === 'function'

  function drawEnding(): ReactNode {
    if (!over || ending === 'aside') return null
    if (hostDraws) return wrapText(renderGameOver({ game }))
    return <Ending position={position} onPlayAgain={onPlayAgain} />
  }
  const panel = drawEnding()

  // The offer makes way for the aim, and comes back at once if that is called off.
  // A wait for the host pauses a timed game, but must not take away the button that shows the wait.
  const isOffering =
    offer && !aimedIn(offer.taken) && (!paused || offer.taken?.status === 'pending')
  const [answeredAt, setAnsweredAt] = useState<PublicGame['position']>()
  useChange(offer?.taken, () => (offer?.taken ? setAnsweredAt(position) : undefined))

  return (
    <div
      ref={stage}
      className={isOffering || (panel && !hostDraws) ? 'lines-stage lines-ended' : 'lines-stage'}
    >
      <IsCovered.Provider value={over ? Boolean(panel) : paused || Boolean(isOffering)}>
        {props.children}
      </IsCovered.Provider>
      {panel ? (
        <Veil atOnce={ending === 'back'} isSudden={position.outcome === 'time'}>
          <OverGrid.Provider value={{ stage, focusGrid, putAside: () => setEnding('aside') }}>
            {panel}
          </OverGrid.Provider>
        </Veil>
      ) : null}
      {isOffering && (
        <Veil atOnce={answeredAt === position} isSudden={false}>
          <Offer {...offer} {...{ position, focusGrid }} />
        </Veil>
      )}
      {over && ending === 'aside' && (
        <LinesButton
          ref={takeFocus}
          className="lines-show-result"
          onClick={() => (focusGrid(), setEnding('back'))}
        >
          {messages.showResult}
        </LinesButton>
      )}
      {paused && !over && !isOffering && (
        <div className="lines-paused">
          <LinesPanel title={messages.paused}>
            {onResume && (
              <LinesButton tone="primary" onClick={() => (focusGrid(), onResume())}>
                {messages.resume}
              </LinesButton>
            )}
          </LinesPanel>
        </div>
      )}
    </div>
  )
}
