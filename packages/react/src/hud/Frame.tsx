import type { Game } from '@lines/core'
import {
  memo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react'
import { useChange, useLayoutEffect } from '../effects.js'
import { LinesGrid } from '../grid/LinesGrid.js'
import type { Naming } from '../grid/naming.js'
import { IsCovered } from '../grid/useTabStop.js'
import type { LinesLooks } from '../looks.js'
import { withEnglish } from '../messages.js'
import type { LinesStore } from '../store/state.js'
import { OverGrid } from './boardLooks.js'
import { Box } from './Box.js'
import { LinesButton, takeFocus } from './LinesButton.js'
import { LinesControls, type ButtonChoices } from './LinesControls.js'
import { LinesEnding } from './LinesEnding.js'
import { LinesHud, type LinesFigures } from './LinesHud.js'
import { LinesPanel, wrapText } from './LinesPanel.js'
import { LinesRules } from './LinesRules.js'
import { takeShortcut } from './shortcuts.js'
import { useLinesState } from './useLinesState.js'
import { Veil } from './Veil.js'

/** What a board draws around its grid. */
export interface Surroundings {
  /**
   * Whether the score, the preview and the buttons are drawn around the grid. An object leaves out
   * single figures, such as `{ best: false }`.
   * @default true
   */
  hud?: boolean | LinesFigures | undefined
  /** Whether a line says what clears and what wins. It follows `hud`, unless the board must fit a box. */
  explain?: boolean | undefined
  /**
   * `width` fills the container's width, and is as tall as that needs. `contain` is as large as
   * fits both its width and its height, and scrolls in a box that is too small to play in.
   * @default 'width'
   */
  fit?: 'width' | 'contain' | undefined
  /** Which buttons there are. Each follows `hud` if left out. Redo and the shortcuts follow `undo`. */
  controls?: ButtonChoices | undefined
  /** Draws the panel over a finished game in place of ours. Return `null` for none. */
  renderGameOver?: ((end: { game: Game }) => ReactNode) | undefined
}

/** A board's store, and its props that are not about its game. */
export interface FrameProps {
  store: LinesStore
  surroundings: Surroundings
  looks: LinesLooks
  naming: Naming
}

/** A store's game, with the HUD, the panels and the buttons around its grid. */
export function Frame({ store, surroundings, looks, naming }: FrameProps): ReactElement {
  const game = useLinesState(store, (state) => state.game)
  const paused = useLinesState(store, (state) => state.paused) || Boolean(looks.paused)
  const held = useLinesState(store, (state) => state.held) || looks.paused
  const { pick, setPaused, hold } = store.getState()
  const stage = useRef<HTMLDivElement>(null)
  useLayoutEffect(
    () => store.connect({ isDisplayed: () => isDisplayed(stage.current), shownIn: stage }),
    [store],
  )
  useLayoutEffect(() => (looks.paused ? hold() : undefined), [looks.paused, hold])

  const { position } = game
  const { rules, over } = position
  const { hud: figures = true, fit, controls: chosen, renderGameOver } = surroundings
  const hud = Boolean(figures)
  const { explain = hud && fit !== 'contain' } = surroundings
  const { readOnly, theme, motion } = looks
  const messages = withEnglish(looks.messages)
  const controls = {
    undo: chosen?.undo ?? hud,
    newGame: chosen?.newGame ?? hud,
    pass: Boolean(rules.passing) && (chosen?.pass ?? hud),
    pause: Boolean(rules.seconds) && (chosen?.pause ?? hud),
  }
  const hasButtons = Object.values(controls).some(Boolean)

  const [ending, setEnding] = useState<'new' | 'aside' | 'back'>('new')
  useChange(over && `${position.seed} ${position.turn}`, () => setEnding('new'))
  const hostDraws = typeof renderGameOver === 'function'

  function focusGrid(): void {
    stage.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true })
  }

  function onKeyDown(event: KeyboardEvent): void {
    // A panel that has the focus may be about to go.
    const isOnStage = stage.current!.matches(':focus-within')
    const allowed = { undo: controls.undo, pause: chosen?.pause }
    if (!readOnly && takeShortcut(event, store, allowed) && isOnStage) focusGrid()
  }

  function drawEnding(): ReactNode {
    if (!over || ending === 'aside') return null
    if (hostDraws) return wrapText(renderGameOver({ game }))
    const mayPlayAgain = !readOnly && chosen?.newGame !== false
    return <LinesEnding store={store} onPlayAgain={mayPlayAgain ? undefined : null} />
  }
  const panel = drawEnding()

  return (
    <Box contains={fit === 'contain'} rules={rules} theme={theme} motion={motion}>
      <div className={hud ? 'lines-frame lines-card' : 'lines-frame'} onKeyDown={onKeyDown}>
        {hud && (
          <StoreHud store={store} figures={figures} hidesNext={paused && Boolean(rules.seconds)} />
        )}
        <div
          ref={stage}
          className={panel && !hostDraws ? 'lines-stage lines-ended' : 'lines-stage'}
        >
          <IsCovered.Provider value={over ? Boolean(panel) : paused}>
            <LinesGrid {...looks} {...naming} paused={paused} game={game} onPick={pick} />
          </IsCovered.Provider>
          {panel ? (
            <Veil atOnce={ending === 'back'} isSudden={position.outcome === 'time'}>
              <OverGrid.Provider value={{ stage, focusGrid, putAside: () => setEnding('aside') }}>
                {panel}
              </OverGrid.Provider>
            </Veil>
          ) : null}
          {over && ending === 'aside' && (
            <LinesButton
              ref={takeFocus}
              className="lines-show-result"
              onClick={() => (focusGrid(), setEnding('back'))}
            >
              {messages.showResult}
            </LinesButton>
          )}
          {paused && !over && (
            <div className="lines-paused">
              <LinesPanel title={messages.paused}>
                {!held && !readOnly && (
                  <LinesButton tone="primary" onClick={() => (focusGrid(), setPaused(false))}>
                    {messages.resume}
                  </LinesButton>
                )}
              </LinesPanel>
            </div>
          )}
        </div>
        {hasButtons && !readOnly && (
          <LinesControls store={store} controls={controls} hint={looks.hint} />
        )}
        {/* A board that is read-only for a while keeps the room of its buttons, and its rules fill it. */}
        {hasButtons && readOnly && !explain && <div className="lines-controls" />}
        {explain && (
          <div className={hasButtons && readOnly ? 'lines-footer lines-roomy' : 'lines-footer'}>
            <MemoRules rules={rules} />
          </div>
        )}
      </div>
    </Box>
  )
}

const MemoRules = memo(LinesRules)

/** Browsers with no `checkVisibility` can still tell a closed dialog. */
function isDisplayed(element: Element | null): boolean {
  const isClosed = element?.closest('dialog:not([open]), [inert]')
  return !isClosed && (element?.checkVisibility?.({ visibilityProperty: true }) ?? true)
}

/** It alone reads the clock, so a tick renders nothing else, and a pick does not render it. */
const StoreHud = memo(function StoreHud(props: {
  store: LinesStore
  figures: boolean | LinesFigures
  hidesNext: boolean
}): ReactElement {
  const { store, figures, hidesNext } = props
  const position = useLinesState(store, (state) => state.game.position)
  // A set-up board never raises the best.
  const best = useLinesState(store, ({ game, best }) => (game.start.board ? undefined : best))
  const secondsLeft = useLinesState(store, (state) => state.secondsLeft)
  return (
    <LinesHud
      position={hidesNext ? { ...position, next: [] } : position}
      figures={figures as LinesFigures}
      {...{ best, secondsLeft }}
    />
  )
})
