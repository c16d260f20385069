import type { Game } from '@lines/core'
import {
  forwardRef,
  useRef,
  type ComponentPropsWithoutRef,
  type ReactElement,
  type ReactNode,
} from 'react'
import { classes } from './classes.js'
import { useLayoutEffect } from './effects.js'
import { LinesGrid } from './grid/LinesGrid.js'
import { BoardLooks } from './hud/boardLooks.js'
import { Controls } from './hud/Controls.js'
import { GameOver } from './hud/GameOver.js'
import { LinesHud } from './hud/LinesHud.js'
import type { LinesLooks } from './looks.js'
import { withEnglish } from './messages.js'
import type { LinesStore, LinesStoreOptions } from './store/state.js'
import { useLinesState, useLinesStore } from './useLinesStore.js'

/** What a board draws around its grid. */
interface Surroundings {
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

/** Where a board gets its game. */
type Source =
  | (LinesStoreOptions & { store?: never })
  | ({
      /** A store that the host holds, in place of the options that would make one. */
      store: LinesStore
    } & { [Option in keyof LinesStoreOptions]?: never })

/** The props of `<LinesBoard>`: a store or a store's options, the looks, and any props of a `div`. */
export type LinesBoardProps = Source &
  Surroundings &
  LinesLooks &
  Omit<ComponentPropsWithoutRef<'div'>, 'onError'>

/** A whole game of Lines: score, best, preview, grid, undo, game over and new game. */
export const LinesBoard = forwardRef<HTMLDivElement, LinesBoardProps>(
  function LinesBoard(props, ref) {
    const { store, className, children, ...rest } = props
    const { options, surroundings, looks, div } = groupProps(rest)
    return (
      <div {...div} ref={ref} className={classes('lines-board', className)}>
        <BoardLooks.Provider value={looks}>
          {store ? (
            <Frame store={store} surroundings={surroundings} looks={looks} />
          ) : (
            <FrameWithOwnStore options={options} surroundings={surroundings} looks={looks} />
          )}
          {children}
        </BoardLooks.Provider>
      </div>
    )
  },
)

interface FrameProps {
  surroundings: Surroundings
  looks: LinesLooks
}

/** Sorts a board's props by the part that they are for. Any that are not ours go to the `div`. */
function groupProps(
  props: Omit<LinesBoardProps, 'store'>,
): FrameProps & { options: LinesStoreOptions; div: ComponentPropsWithoutRef<'div'> } {
  const {
    rules,
    seed,
    board,
    storageKey,
    storage,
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
    ...div
  } = props
  return {
    options: { rules, seed, board, storageKey, storage, onTurn, onGameOver, onError },
    surroundings: { hud, controls, renderGameOver },
    looks: {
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
    },
    div,
  }
}

function FrameWithOwnStore({
  options,
  surroundings,
  looks,
}: FrameProps & { options: LinesStoreOptions }): ReactElement {
  const store = useLinesStore(options)
  return <Frame store={store} surroundings={surroundings} looks={looks} />
}

function Frame({ store, surroundings, looks }: FrameProps & { store: LinesStore }): ReactElement {
  const { game, best, pick, undo, newGame } = useLinesState(store, (state) => state)
  useLayoutEffect(() => store.connect(), [store])
  const stage = useRef<HTMLDivElement>(null)

  const { position } = game
  const { hud = true, controls = {}, renderGameOver } = surroundings
  const { readOnly, theme = 'auto', motion } = looks
  const messages = withEnglish(looks.messages)
  const showsUndo = !readOnly && (controls.undo ?? hud)
  const showsNewGame = !readOnly && (controls.newGame ?? hud)
  const showsPlayAgain = !readOnly && controls.newGame !== false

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
      onPlayAgain={showsPlayAgain ? playAgain : undefined}
    />
  )

  return (
    <div className="lines-theme lines-fit" data-theme={theme} data-motion={motion}>
      <div className={hud ? 'lines-frame lines-card' : 'lines-frame'}>
        {hud && <LinesHud position={position} best={best} />}
        <div ref={stage} className="lines-stage">
          <LinesGrid {...looks} game={game} onPick={pick} />
          {panel && <div className="lines-over">{panel}</div>}
        </div>
        <Controls
          messages={messages}
          hasMoved={position.turn > 0}
          onUndo={showsUndo ? undo : undefined}
          onNewGame={showsNewGame ? newGame : undefined}
        />
      </div>
    </div>
  )
}
