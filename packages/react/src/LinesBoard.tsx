import { forwardRef, type ComponentPropsWithoutRef, type ReactElement, type Ref } from 'react'
import { classes } from './classes.js'
import { splitNaming } from './grid/naming.js'
import { BoardLooks } from './hud/boardLooks.js'
import { Frame, type FrameProps, type Surroundings } from './hud/Frame.js'
import { useLinesState } from './hud/useLinesState.js'
import { splitLooks, type LinesLooks } from './looks.js'
import type { LinesStore, LinesStoreOptions } from './store/state.js'
import { useLinesStore } from './useLinesStore.js'

/** Where a board gets its game. */
type Source =
  | (LinesStoreOptions & { store?: undefined })
  | ({
      /** A store that the host holds, in place of the options that would make one. */
      store: LinesStore
    } & { [Option in keyof LinesStoreOptions]?: undefined })

/** The props of `<LinesBoard>`: a store or a store's options, the looks, and any props of a `div`. */
export type LinesBoardProps = Source &
  Surroundings &
  LinesLooks &
  Omit<ComponentPropsWithoutRef<'div'>, 'onError'>

/** A whole game of Lines: score, best, preview, grid, undo, game over and new game. */
export const LinesBoard = forwardRef<HTMLDivElement, LinesBoardProps>(
  function LinesBoard(props, ref) {
    const [looks, others] = splitLooks(props)
    const { store, rules, seed, board, storageKey, storage, profile, mode, ...rest } = others
    const { onTurn, onGameOver, onError, hud, explain, fit, controls, renderGameOver, ...div } =
      rest

    const draw = (store: LinesStore): ReactElement => (
      <Root
        store={store}
        rootRef={ref}
        div={div}
        surroundings={{ hud, explain, fit, controls, renderGameOver }}
        looks={looks}
      />
    )
    return store ? draw(store) : <WithOwnStore options={others} draw={draw} />
  },
)

function WithOwnStore(props: {
  options: LinesStoreOptions
  draw: (store: LinesStore) => ReactElement
}): ReactElement {
  return props.draw(useLinesStore(props.options))
}

interface RootProps extends Omit<FrameProps, 'naming'> {
  rootRef: Ref<HTMLDivElement>
  div: ComponentPropsWithoutRef<'div'>
}

/** The host's own element, which says what state the board is in. */
function Root({ rootRef, div: given, ...frame }: RootProps): ReactElement {
  const [naming, div] = splitNaming(given)
  const isOver = useLinesState(frame.store, (state) => state.game.position.over)
  return (
    <div
      {...div}
      ref={rootRef}
      className={classes('lines-board', div.className)}
      data-fit={frame.surroundings.fit || undefined}
      data-readonly={frame.looks.readOnly ? '' : undefined}
      data-over={isOver ? '' : undefined}
    >
      <BoardLooks.Provider value={frame.looks}>
        <Frame {...frame} naming={naming} />
        {div.children}
      </BoardLooks.Provider>
    </div>
  )
}
