import { PASS, pickPublic, toolTargets } from '@lines/core'
import type { Cell, Move, PublicGame, PublicPosition, Tool, TurnEvent } from '@lines/core'
import { eventOf } from '@lines/core/kernel'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { callHost } from '../callbacks.js'
import { beginsWith, type ShownGame } from '../playback/shownGame.js'
import { createToolbox, isOpen, type AllowTool, type LinesTakenTool } from '../store/toolbox.js'

/** What an exchange needs to know of its board, just now. */
export interface ExchangeHost {
  /** Left out while the board takes no moves. */
  onMove: ((move: Move) => unknown) | undefined
  allowTool?: AllowTool | undefined
  /** Whether a ball takes time to reach its target. */
  rolls: boolean
}

type ExchangeState = ShownGame & { readonly tool?: LinesTakenTool | null }

/** The moves that a controlled board sends, and the games that come back. Its state is the game to show. */
export interface Exchange extends StoreApi<ExchangeState> {
  /** Takes the host's latest game. */
  receive: (game: PublicGame) => void
  pick: (cell: Cell | null) => void
  pass: () => void
  takeTool: (tool: Tool | null) => void
  /** Says that the answer is long in coming. */
  noteWait: () => void
}

/** The one move that is with the host. */
interface Request {
  move: Move
  /** What shows of it before the answer. A tool's blow waits, for it could not be taken back. */
  event: TurnEvent | undefined
  /** The game that it was made in. */
  base: PublicGame
  /** How the promise of `onMove` stands. With none, it is `done`. */
  state: 'open' | 'done' | 'failed'
  /** A ball turns back only from its target, or it would jump. */
  isRolling: boolean
}

/** Creates the exchange of a board. One move is sent at a time, and those made meanwhile wait their turn. */
export function createExchange(
  first: PublicGame,
  host: { readonly current: ExchangeHost },
): Exchange {
  let given = first
  let request: Request | undefined
  const store = createStore<ExchangeState>(() => viewOf(first))
  const { getState, setState } = store
  const toolbox = createToolbox(host, (tool) => setState({ tool }))
  const isIdle = (): boolean => !!host.current.onMove && !request && !getState().planned?.length

  /** Shows another position. The selection and the plans stay with each ball that is still there. */
  function show(game: PublicGame, added?: Partial<ShownGame>): void {
    toolbox.take(null)
    const { position, selected, planned } = getState()
    const stays = (cell: Cell): boolean => game.position.board[cell] === position.board[cell]
    const kept = {
      selected: selected !== null && stays(selected) && !game.position.over ? selected : null,
      planned: planned?.filter(({ from }) => stays(from)),
    }
    setState({ ...viewOf(game), ...kept, onRest: sendPlanned, ...added }, true)
  }

  function send(move: Move, event?: TurnEvent): void {
    const { onMove, rolls } = host.current
    const isRolling = rolls && event?.type === 'move'
    const sent: Request = (request = { move, event, base: given, state: 'open', isRolling })
    const update = (change: Partial<Request>): void => (Object.assign(sent, change), review())
    show(
      { ...given, position: withBallMoved(given.position, event), events: event ? [event] : [] },
      { sent: move, onRest: () => update({ isRolling: false }) },
    )
    callHost(() => {
      try {
        const answer = onMove!({ ...move }) as Partial<PromiseLike<unknown>> | undefined
        if (typeof answer?.then !== 'function') return update({ state: 'done' })
        answer.then(
          () => update({ state: 'done' }),
          () => update({ state: 'failed' }),
        )
      } catch (error) {
        update({ state: 'failed' })
        throw error
      }
    })
  }

  /** Ends the request, if it is known by now whether its move was played. */
  function review(): void {
    if (!request) return
    const { move, event, base, isRolling } = request
    if (wasPlayed(request, given)) {
      request = undefined
      toolbox.spend(move)
      show(given)
    } else if (wasDeclined(request, given) && !isRolling) {
      request = undefined
      const isBack = event?.type === 'move' && given.position.board[move.from] === event.color
      const events =
        isBack && isSamePosition(given, base) ? [{ ...event, path: [...event.path].reverse() }] : []
      show({ ...given, events }, { planned: [], notice: { says: 'notPlayed', cell: move.to } })
    }
  }

  function sendPlanned(): void {
    const { position, planned: [move, ...planned] = [] } = getState()
    if (!move || request) return
    if (!host.current.onMove || position.over) return setState({ planned: [] })
    const event = shownEventOf(position, move)
    // The turn that came between has blocked it, and the player must think again.
    if (!event)
      return setState({ planned: [], selected: move.from, refusal: { code: 'unreachable', move } })
    setState({ planned })
    send(move, event)
  }

  function play(move: Move): void {
    const { position, planned = [] } = getState()
    if (request || planned.length) setState({ planned: [...planned, move] })
    else send(move, shownEventOf(position, move))
  }

  return Object.assign(store, {
    receive(game: PublicGame) {
      const before = given
      given = game
      if (request) review()
      else if (isSamePosition(game, before)) setState({ position: game.position })
      else show(game)
    },
    pick(cell: Cell | null) {
      if (!host.current.onMove) return
      const use = toolbox.moveAt(cell)
      if (use && toolTargets(given.position, use.tool!, use.to).length) return send(use)
      if (use) return setState({ refusal: { code: 'no-target', move: use } })
      const { planned = [], notice } = getState()
      const { game, move } = pickPublic(getState(), cell)
      setState({
        ...game,
        // Picking a ball takes back its plan, and Escape all of them.
        planned: planned.filter(({ from }) => cell !== null && from !== cell),
        notice: request && notice,
      })
      if (move) play(move)
    },
    pass() {
      if (isIdle()) play(PASS)
    },
    takeTool(tool: Tool | null) {
      if (tool && !(isIdle() && isOpen(given) && given.position.tools?.[tool])) return
      setState({ selected: null, refusal: null, notice: request && getState().notice })
      toolbox.take(tool)
    },
    noteWait() {
      if (request) setState({ notice: { says: 'waiting', cell: request.move.to } })
    },
  })
}

/** The selection is the board's own, whatever the host's game has. */
function viewOf({ position, events, expired }: PublicGame): ShownGame {
  return { position, events, selected: null, refusal: null, ...(expired && { expired }) }
}

/** What a move shows of itself, or nothing if its ball has no path. */
function shownEventOf(position: PublicPosition, move: Move): TurnEvent | undefined {
  if (move === PASS) return { type: 'pass' }
  const event = eventOf(position, move)
  return 'code' in event ? undefined : event
}

function withBallMoved(position: PublicPosition, event?: TurnEvent): PublicPosition {
  if (event?.type !== 'move') return position
  const [from, to] = [event.path[0]!, event.path.at(-1)!]
  const board = [...position.board]
  board[from] = null
  board[to] = event.color
  const wilds = position.wilds?.map((cell) => (cell === from ? to : cell))
  return { ...position, board, ...(wilds && { wilds }) }
}

/** By value, because each answer is a copy. */
function isSamePosition({ position: a }: PublicGame, { position: b }: PublicGame): boolean {
  return a.turn === b.turn && a.over === b.over && a.board.join() === b.board.join()
}

function wasPlayed({ move, event, base }: Request, { position, events }: PublicGame): boolean {
  const turns = position.turn - base.position.turn
  if (turns < 1) return false
  if (turns === 1 && events.length) return beginsWith(events, move)
  // A game that was read from a record, or is further on, does not say. The board must tell.
  const { board } = position
  if (move.tool) return position.tools?.[move.tool] !== base.position.tools?.[move.tool]
  return (
    event?.type !== 'move' || board[move.from] !== event.color || board[move.to] === event.color
  )
}

function wasDeclined({ base, state }: Request, game: PublicGame): boolean {
  if (state === 'failed' || !isSamePosition(game, base)) return true
  // While the promise is open, the same position again is a poll or a render, and no answer.
  return game !== base && (state === 'done' || Boolean(game.refusal && !base.refusal))
}
