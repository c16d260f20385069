import { PASS, type Game, type Position } from '@lines/core'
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
import type { LinesLooks } from '../looks.js'
import { withEnglish } from '../messages.js'
import type { LinesStore } from '../store/state.js'
import { Controls } from './Controls.js'
import { GameOver } from './GameOver.js'
import { LinesHud } from './LinesHud.js'
import { wrapText } from './LinesPanel.js'
import { historyShortcut } from './shortcuts.js'
import { useFit } from './useFit.js'
import { useLinesState } from './useLinesState.js'
import { Veil } from './Veil.js'

/** What a board draws around its grid. */
export interface Surroundings {
  /**
   * Whether the score, the preview and the buttons are drawn around the grid.
   * @default true
   */
  hud?: boolean
  /**
   * `width` fills the container's width, and is as tall as that needs. `contain` is as large as
   * fits both its width and its height.
   * @default 'width'
   */
  fit?: 'width' | 'contain'
  /** Which buttons there are. Each follows `hud` if left out. Redo and the shortcuts follow `undo`. */
  controls?: { undo?: boolean; newGame?: boolean; pass?: boolean }
  /** Draws the panel over a finished game in place of ours. Return `null` for none. */
  renderGameOver?: (end: { game: Game }) => ReactNode
}

/** A board's store, and its props that are not about its game. */
export interface FrameProps {
  store: LinesStore
  surroundings: Surroundings
  looks: LinesLooks
}

/** A store's game, with the HUD, the end panel and the buttons around its grid. */
export function Frame({ store, surroundings, looks }: FrameProps): ReactElement {
  const game = useLinesState(store, (state) => state.game)
  const { pick, makeMove, undo, redo, newGame } = store.getState()
  useLayoutEffect(() => store.connect(), [store])
  const stage = useRef<HTMLDivElement>(null)

  const { position, moves } = game
  const { hud = true, fit, controls, renderGameOver } = surroundings
  const { readOnly, theme, motion } = looks
  const messages = withEnglish(looks.messages)
  const box = useFit(fit === 'contain')
  const hasUndo = controls?.undo ?? hud
  const hasPass = position.rules.passing && (controls?.pass ?? hud)
  const hasNewGame = controls?.newGame ?? hud
  const showsUndo = !readOnly && hasUndo
  const showsRedo = showsUndo && position.turn < moves.length
  const showsPass = !readOnly && hasPass
  const showsNewGame = !readOnly && hasNewGame
  const showsPlayAgain = !readOnly && controls?.newGame !== false

  const [ownPanel, setOwnPanel] = useState<'new' | 'aside' | 'back'>('new')
  useChange(position.over && `${position.seed} ${position.turn}`, () => setOwnPanel('new'))
  const hostDraws = typeof renderGameOver === 'function'
  const isAside = position.over && !hostDraws && ownPanel === 'aside'

  /** Call it before a button goes or is disabled, or the focus would leave the board with it. */
  function focusGrid(): void {
    stage.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true })
  }
  function playAgain(): void {
    focusGrid()
    newGame()
  }
  function showResult(): void {
    focusGrid()
    setOwnPanel('back')
  }
  function pressUndo(): void {
    if (position.turn === 1) focusGrid()
    undo()
  }
  function pressRedo(): void {
    if (position.turn === moves.length - 1) focusGrid()
    redo()
  }
  function pressPass(): void {
    makeMove(PASS)
    if (store.getState().game.position.over) focusGrid()
  }
  function onKeyDown(event: KeyboardEvent): void {
    const shortcut = showsUndo && historyShortcut(event)
    if (!shortcut) return
    event.preventDefault()
    focusGrid()
    if (shortcut === 'undo') undo()
    else redo()
  }

  function drawPanel(): ReactNode {
    if (!position.over || isAside) return null
    if (hostDraws) return wrapText(renderGameOver({ game }))
    return (
      <GameOver
        position={position}
        messages={messages}
        onPlayAgain={showsPlayAgain ? playAgain : undefined}
        onDismiss={() => setOwnPanel('aside')}
      />
    )
  }
  const panel = drawPanel()

  return (
    <div
      ref={box}
      className="lines-theme lines-fit"
      data-theme={theme || 'auto'}
      data-motion={motion || undefined}
    >
      <div className={hud ? 'lines-frame lines-card' : 'lines-frame'} onKeyDown={onKeyDown}>
        {hud && <StoreHud store={store} position={position} />}
        <div
          ref={stage}
          className={panel && !hostDraws ? 'lines-stage lines-ended' : 'lines-stage'}
        >
          <LinesGrid {...looks} game={game} onPick={pick} />
          {panel ? <Veil atOnce={ownPanel === 'back'}>{panel}</Veil> : null}
        </div>
        {/* A board that is read-only for a while keeps the room of its buttons. */}
        {(hasUndo || hasPass || hasNewGame || isAside) && (
          <Controls
            game={game}
            messages={messages}
            onUndo={showsUndo ? pressUndo : undefined}
            onRedo={showsRedo ? pressRedo : undefined}
            onPass={showsPass ? pressPass : undefined}
            onShowResult={isAside ? showResult : undefined}
            onNewGame={showsNewGame ? () => newGame() : undefined}
          />
        )}
      </div>
    </div>
  )
}

/** It alone reads the clock, so a tick renders nothing else, and a pick does not render it. */
const StoreHud = memo(function StoreHud({
  store,
  position,
}: {
  store: LinesStore
  position: Position
}): ReactElement {
  const best = useLinesState(store, (state) => state.best)
  const secondsLeft = useLinesState(store, (state) => state.secondsLeft)
  return <LinesHud position={position} best={best} secondsLeft={secondsLeft} />
})
