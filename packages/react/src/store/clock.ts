import { seek, type Game } from '@lines/core'
import { later, type ElementRef } from '../timers.js'

/** What a board tells the store that it connects. */
export interface ConnectedBoard {
  isDisplayed: () => boolean
  /** An element of the board. The clock follows its document, which need not be this script's. */
  shownIn?: ElementRef | undefined
}

/** Counts the seconds that a timed game has used. */
export interface Clock {
  /** The seconds used so far, with their fraction. */
  used: () => number
  /** Sets the count for a game, and runs on from there if `mayRun` and the game is under way. */
  set: (game: Game, secondsUsed: number, mayRun: boolean) => void
}

// A tick that is later than this, in seconds, means that the device slept or stalled.
const LONGEST_TICK = 3

// No event tells of every way to hide an element, or of a move to another window, so
// a hidden board is looked at this often, in milliseconds.
const LOOK_AGAIN = 250

/**
 * Creates a stopped clock. While it runs, it calls `onTick` as each whole second is used up. It
 * counts the time between two looks only if a board `isDisplayed` at both, and its page was visible
 * at the first. With no board among the `connections`, it follows this script's page.
 */
export function createClock(
  onTick: () => void,
  connections: Iterable<{ board?: ConnectedBoard }>,
): Clock {
  let limit = 0
  let counted = 0
  let runningSince: number | undefined
  let cancel: (() => void) | undefined

  const boards = (): ConnectedBoard[] => [...connections].flatMap(({ board }) => board ?? [])
  const isDisplayed = (): boolean =>
    !boards().length || boards().some((board) => board.isDisplayed())

  // Timers come late, so they only prompt a look at the monotonic time.
  function elapsed(): number {
    if (runningSince === undefined || !isDisplayed()) return 0
    const seconds = (performance.now() - runningSince) / 1000
    return seconds > LONGEST_TICK ? 0 : seconds
  }

  return {
    used: () => Math.min(counted + elapsed(), limit),
    set({ position, moves, undos, expired }, secondsUsed, mayRun) {
      cancel?.()
      limit = position.rules.seconds ?? 0
      counted = secondsUsed
      runningSince = undefined
      const hasBegun = moves.length + undos + secondsUsed > 0
      if (!mayRun || !limit || !hasBegun || position.over || expired) return
      const [first] = boards()
      const seen = boards().find((board) => isVisible(pageOf(board)) && board.isDisplayed())
      if (first ? seen : isVisible(pageOf())) {
        runningSince = performance.now()
        const wait = counted < limit ? Math.ceil((1 - (counted % 1)) * 1000) : 0
        cancel = later(seen?.shownIn?.current, wait, onTick)
      } else if (first) cancel = later(first.shownIn?.current, LOOK_AGAIN, onTick)
    },
  }
}

/** The whole seconds that a game has left, rounded up, or `null` if it has no clock. */
export function secondsLeftIn(game: Game, secondsUsed: number): number | null {
  const { seconds } = game.position.rules
  if (!seconds) return null
  // A game that was given up has expired too, with time to spare.
  const isTimeUp = game.expired && seek(game, Infinity).position.outcome === 'time'
  return isTimeUp ? 0 : Math.ceil(seconds - secondsUsed)
}

/** Whether a value can be the time that a game has used. */
export function isSeconds(value: unknown): value is number {
  return Number.isFinite(value) && (value as number) >= 0
}

/**
 * Calls back when a board's page or this script's is hidden, shown or left, or another window takes
 * the focus. Returns a function that stops this.
 */
export function watchPage(onChange: () => void, board?: ConnectedBoard): () => void {
  const events = [pageOf(), pageOf(board)].flatMap((page) => [
    [page, 'visibilitychange'] as const,
    [page?.defaultView, 'pagehide'] as const,
    [page?.defaultView, 'blur'] as const,
  ])
  // A listener of its own, because the page would merge two that are the same function.
  const listener = (): void => onChange()
  for (const [target, name] of events) target?.addEventListener(name, listener)
  return () => {
    for (const [target, name] of events) target?.removeEventListener(name, listener)
  }
}

function pageOf(board?: ConnectedBoard): Document | undefined {
  return board?.shownIn?.current?.ownerDocument ?? globalThis.document
}

/** Where there is no page, nothing hides the game. */
function isVisible(page: Document | undefined): boolean {
  return page?.visibilityState !== 'hidden'
}
