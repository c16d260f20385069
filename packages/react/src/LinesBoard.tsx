import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { classes } from './classes.js'
import { BoardLooks } from './hud/boardLooks.js'
import { Frame, type FrameProps, type Surroundings } from './hud/Frame.js'
import type { LinesLooks } from './looks.js'
import type { LinesStore, LinesStoreOptions } from './store/state.js'
import { useLinesStore } from './useLinesStore.js'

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
    highlights,
    coordinates,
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
      highlights,
      coordinates,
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
