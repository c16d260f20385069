import type { Game } from '@lines/core'
import {
  forwardRef,
  useRef,
  useSyncExternalStore,
  type ComponentPropsWithoutRef,
  type ReactElement,
  type ReactNode,
} from 'react'
import { useLayoutEffect } from './effects.js'
import { LinesGrid } from './grid/LinesGrid.js'
import { GameOver } from './hud/GameOver.js'
import { Hud } from './hud/Hud.js'
import type { LinesLooks } from './looks.js'
import { withEnglish } from './messages.js'
import { useLinesStore } from './store/hooks.js'
import type { LinesStore, LinesStoreOptions } from './store/store.js'

interface Surroundings extends LinesLooks {
  /**
   * Whether the score, the preview and the buttons are drawn around the grid.
   * @default true
   */
  hud?: boolean
  /** Which buttons there are. Each follows `hud` if left out. */
  controls?: { undo?: boolean; newGame?: boolean }
  /** Draws the panel over a finished game in place of ours. Return `null` for none. */
  renderGameOver?: (end: { game: Game }) => ReactNode
}

type Source =
  | (LinesStoreOptions & { store?: never })
  | ({
      /** A store that the host holds, in place of the options that would make one. */
      store: LinesStore
    } & { [Option in keyof LinesStoreOptions]?: never })

/** The props of `<LinesBoard>`: a store or a store's options, the looks, and any props of a `div`. */
export type LinesBoardProps = Source &
  Surroundings &
  Omit<ComponentPropsWithoutRef<'div'>, 'onError'>

/** A whole game of Lines: score, best, preview, grid, undo, game over and new game. */
export const LinesBoard = forwardRef<HTMLDivElement, LinesBoardProps>(
  function LinesBoard(props, ref) {
    // Our own props are named only to keep them off the div.
    const {
      store,
      rules,
      seed,
      board,
      storageKey,
      onTurn,
      onGameOver,
      onError,
      hud,
      controls,
      renderGameOver,
      readOnly,
      hint,
      theme,
      symbols,
      renderBall,
      motion,
      speed,
      messages,
      onPlayback,
      onSettled,
      className,
      children,
      ...div
    } = props
    return (
      <div {...div} ref={ref} className={className ? `lines-board ${className}` : 'lines-board'}>
        {store ? <Frame {...props} store={store} /> : <FrameWithStore {...props} />}
        {children}
      </div>
    )
  },
)

function FrameWithStore(props: Surroundings & LinesStoreOptions): ReactElement {
  return <Frame {...props} store={useLinesStore(props)} />
}

function Frame({
  store,
  hud = true,
  controls = {},
  renderGameOver,
  ...looks
}: Surroundings & { store: LinesStore }): ReactElement {
  const { game, best, pick, undo, newGame } = useSyncExternalStore(
    store.subscribe,
    store.getState,
    store.getInitialState,
  )
  useLayoutEffect(() => store.connect(), [store])
  const stage = useRef<HTMLDivElement>(null)

  const { position } = game
  const { readOnly, theme = 'auto' } = looks
  const messages = withEnglish(looks.messages)
  const canUndo = !readOnly && (controls.undo ?? hud)
  const canRestart = !readOnly && (controls.newGame ?? hud)

  function playAgain(): void {
    // The button is about to go, and would take the focus with it.
    stage.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true })
    newGame()
  }
  const panel = !position.over ? null : renderGameOver ? (
    renderGameOver({ game })
  ) : (
    <GameOver
      position={position}
      messages={messages}
      onPlayAgain={readOnly || controls.newGame === false ? undefined : playAgain}
    />
  )

  return (
    <div className="lines-theme lines-fit" data-theme={theme} data-motion={looks.motion}>
      <div className={hud ? 'lines-frame lines-card' : 'lines-frame'}>
        {hud && <Hud {...looks} position={position} best={best} messages={messages} />}
        <div ref={stage} className="lines-stage">
          <LinesGrid {...looks} game={game} onPick={pick} />
          {panel && <div className="lines-over">{panel}</div>}
        </div>
        {(canUndo || canRestart) && (
          <div className="lines-controls">
            {canUndo && (
              <button
                type="button"
                className="lines-button"
                disabled={!position.turn}
                onClick={undo}
              >
                {messages.undo}
              </button>
            )}
            {canRestart && (
              <button type="button" className="lines-button" onClick={() => newGame()}>
                {messages.newGame}
              </button>
            )}
          </div>
        )}
      </div>
    </div>
  )
}
