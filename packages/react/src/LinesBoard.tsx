import type { Game, Move, PublicGame } from '@lines/core'
import { forwardRef } from 'react'
import type {
  ComponentPropsWithoutRef,
  ForwardRefExoticComponent,
  ReactElement,
  RefAttributes,
} from 'react'
import { ControlledBoard } from './controlled/ControlledBoard.js'
import type { BoardProps } from './hud/Frame.js'
import { StoreBoard } from './hud/StoreBoard.js'
import type { Surroundings } from './hud/surroundings.js'
import { splitLooks, type LinesLooks } from './looks.js'
import type { LinesStore, LinesStoreOptions } from './store/state.js'
import { useLinesStore } from './useLinesStore.js'

type None<Props> = { [Name in keyof Props]?: undefined }

/** Where a board gets its game. */
type Source =
  | (LinesStoreOptions & { store?: undefined })
  | ({
      /** A store that the host holds, in place of the options that would make one. */
      store: LinesStore
    } & None<LinesStoreOptions>)

/** The game of a controlled board, and the way to change it. */
interface Controlled {
  /** The game to show, as a server sent it. The board then has no store, and saves nothing. */
  game: PublicGame
  /**
   * Called with each legal move. Its ball waits at the target for the next `game`, and goes back if
   * that lacks the move, or if this returns a promise that rejects. Without it, the board is a spectator's.
   */
  onMove?: ((move: Move) => unknown) | undefined
  /** Called when the player turns down the offer of a tool. Answer with the game after core's `expire`. Without it, there is no such button. */
  onGiveUp?: (() => unknown) | undefined
}

type Shared<G extends PublicGame> = Surroundings<G> &
  LinesLooks &
  Omit<ComponentPropsWithoutRef<'div'>, 'onError' | 'autoFocus'> & {
    /** Takes the focus as it mounts, as `focus()` on its element does at any time: to the grid, or to the panel over it. */
    autoFocus?: boolean | undefined
  }

/** The props of `<LinesBoard>`: a store or a store's options, the looks, and any props of a `div`. */
export type LinesBoardProps = Source & None<Controlled> & Shared<Game>

/** The props of a `<LinesBoard>` whose game the host holds, as an `<input>` with a `value`. */
export type LinesControlledBoardProps = Controlled &
  Pick<LinesStoreOptions, 'allowTool'> &
  None<Omit<LinesStoreOptions, 'allowTool'> & { store: LinesStore }> &
  Shared<PublicGame>

type BoardOf<Props> = ForwardRefExoticComponent<Props & RefAttributes<HTMLDivElement>>

// `ComponentProps<typeof LinesBoard>` reads the last of these.
/** A whole game of Lines: score, best, preview, grid, undo, game over and new game. */
export const LinesBoard: BoardOf<LinesControlledBoardProps> & BoardOf<LinesBoardProps> = forwardRef<
  HTMLDivElement,
  LinesBoardProps | LinesControlledBoardProps
>(function LinesBoard(props, ref) {
  const [looks, { game, onMove, onGiveUp, ...others }] = splitLooks(props)
  const { store, rules, seed, board, storageKey, storage, profile, mode, allowTool, ...rest } =
    others
  const { onTurn, onGameOver, onError, hud, explain, fit, controls, renderGameOver, ...div } = rest
  const surroundings = { hud, explain, fit, controls, renderGameOver }
  const shared = { rootRef: ref, div, looks, surroundings }

  // A board with only `onMove` must not quietly deal a game of its own.
  if (game ?? onMove)
    return (
      <ControlledBoard
        {...(shared as BoardProps<PublicGame>)}
        game={game!}
        {...{ onMove, onGiveUp, allowTool }}
      />
    )
  return store ? (
    <StoreBoard {...shared} store={store} />
  ) : (
    <WithOwnStore {...shared} options={others} />
  )
})

function WithOwnStore({
  options,
  ...board
}: BoardProps<Game> & { options: LinesStoreOptions }): ReactElement {
  return <StoreBoard {...board} store={useLinesStore(options)} />
}
