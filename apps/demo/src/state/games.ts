import type { Game } from '@lines/core'
import { createLinesStore, type LinesStore } from '@lines/react'
import { dailySeed, dayOf, dayOfGame } from '../model/days.js'
import type { Mode } from '../model/modes.js'
import { entryOf } from '../addons/scoreboard/entry.js'
import { enter } from '../addons/scoreboard/scoreboard.js'
import { useSettings } from './settings.js'
import { notifyOnce } from './notices.js'
import { readAttempt, writeAttempt, type Attempt } from './attempts.js'

/** A mode's game in progress, and the way from it to the scoreboard. */
export interface Seat {
  store: LinesStore
  /** Deals or restores the game, until the function that it returns is called. */
  connect: () => () => void
  /** Leaves the game for a new one. */
  restart: () => void
}

// Kept for the whole visit, so that a game survives a change of mode even where nothing can be saved.
const seats = new Map<string, Seat>()

/** The seat of a mode. */
export function seatOf(mode: Mode): Seat {
  if (!seats.has(mode.path)) seats.set(mode.path, createSeat(mode))
  return seats.get(mode.path)!
}

/** Whether a game may enter the scoreboard: not practice, a set-up board or a second try at a Daily. */
export function counts({ kind }: Mode, game: Game, { attempt }: Attempt): boolean {
  return kind !== 'practice' && !game.start.board && !(kind === 'daily' && attempt)
}

function createSeat(mode: Mode): Seat {
  const { kind, path } = mode
  const store = createLinesStore({
    ...(mode.from?.start ?? { rules: mode.rules }),
    // Practice starts again from its link, which may be far too long for a key.
    storageKey: kind === 'practice' ? undefined : `lines:game:${path}`,
    onGameOver: submit,
    onError: ({ code }) => notifyOnce(code),
  })
  if (kind === 'practice') store.getState().load(mode.from!)
  const current = (): Game => store.getState().game

  /** Enters the game if it has a result. A Daily that was given up has one, even with no score. */
  function submit(): void {
    const game = current()
    const known = readAttempt(path, game)
    const { over, score, turn } = game.position
    const day = kind === 'daily' ? dayOfGame(game) : undefined
    if (!counts(mode, game, known) || !(day ? turn : over && score)) return
    const { attempt, hinted } = known
    void enter([
      entryOf(game, { attempt, hinted, day, name: useSettings.getState().name, date: Date.now() }),
    ])
  }

  function restart(): void {
    if (kind === 'practice') return store.getState().load(mode.from!)
    if (kind === 'daily') submit()
    const before = current()
    const earlier = readAttempt(path, before).attempt
    store.getState().newGame(kind === 'daily' ? { seed: dailySeed(dayOf(new Date())) } : {})
    const {
      game: {
        start: { seed },
      },
      best,
    } = store.getState()
    // An untouched game was no try, so starting it again spends none.
    const attempt = seed !== before.start.seed ? 0 : before.moves.length ? Date.now() : earlier
    // The Daily's store also counts practice tries towards its best.
    writeAttempt(path, { seed, attempt, hinted: false, bestBefore: kind === 'daily' ? 0 : best })
  }

  const isOutOfDate = (): boolean => kind === 'daily' && dayOfGame(current()) !== dayOf(new Date())

  // A phone keeps a page open for days. Midnight waits for a game that is under way.
  function onReturn(): void {
    const { over, turn } = current().position
    if (isOutOfDate() && (over || !turn)) restart()
  }

  function connect(): () => void {
    const disconnect = store.connect()
    if (kind === 'practice') return disconnect
    const known = readAttempt(path, current())
    // A challenge's seed has been played before, perhaps by this very player.
    writeAttempt(
      path,
      kind === 'challenge' ? { ...known, attempt: known.attempt || Date.now() } : known,
    )
    if (isOutOfDate()) restart()
    // The page may have closed between the last move and the entry. Entering twice is harmless.
    else if (current().position.over) submit()
    document.addEventListener('visibilitychange', onReturn)
    return () => {
      disconnect()
      document.removeEventListener('visibilitychange', onReturn)
    }
  }

  return { store, connect, restart }
}
