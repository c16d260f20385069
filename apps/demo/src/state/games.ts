import type { Game } from '@lines/core'
import { createLinesStore, type LinesStore } from '@lines/react'
import { dailySeed, dayOf, dayOfGame } from '../model/days.js'
import type { Mode } from '../model/modes.js'
import { entryOf } from '../addons/scoreboard/entry.js'
import { counts } from '../model/counting.js'
import { browserStorage, storedNames } from '../platform/storage.js'
import { scoreboard } from './addons.js'
import { useSettings } from './settings.js'
import { notifyOnce } from './notices.js'
import { attemptOf, loadAttempt, writeAttempt } from './attempts.js'

/** A mode's game in progress, and the way from it to the scoreboard. */
export interface ModeGame {
  store: LinesStore
  /** Deals or restores the game, until the function that it returns is called. */
  connect: () => () => void
  /** Leaves the game for a new one. */
  restart: () => void
}

const SAVE_PREFIX = 'lines:game:'

// Kept for the whole visit, so that a game survives a change of mode even where nothing can be saved.
const games = new Map<string, ModeGame>()

/** The game of a mode. */
export function gameOf(mode: Mode): ModeGame {
  if (!games.has(mode.path)) games.set(mode.path, createModeGame(mode))
  return games.get(mode.path)!
}

/** The path of every mode that has a game, in storage or from this visit. */
export function pathsWithGames(): string[] {
  const stored = storedNames(browserStorage, SAVE_PREFIX).map((name) => name.replace(/#.*/, ''))
  return [...new Set([...stored, ...games.keys()])]
}

function createModeGame(mode: Mode): ModeGame {
  const { daily, path } = mode
  const goesOn = mode.start === 'linked-end'
  const store = createLinesStore({
    ...(mode.from?.start ?? { rules: mode.rules }),
    storageKey: mode.saved ? SAVE_PREFIX + path : undefined,
    onGameOver: submit,
    onError: ({ code }) => notifyOnce(code),
  })
  if (goesOn) store.getState().load(mode.from!)
  const current = (): Game => store.getState().game

  /** Enters the game if it has a result. A Daily that was given up has one, even with no score. */
  function submit(): void {
    const game = current()
    const known = attemptOf(path, game)
    const { over, score, turn } = game.position
    const day = daily ? dayOfGame(game) : undefined
    if (!counts(mode, game, known.attempt) || !(day ? turn : over && score)) return
    const { attempt, hinted } = known
    void scoreboard.enter([
      entryOf(game, { attempt, hinted, day, name: useSettings.getState().name, date: Date.now() }),
    ])
  }

  function restart(): void {
    if (goesOn) return store.getState().load(mode.from!)
    if (daily) submit()
    const before = current()
    const earlier = attemptOf(path, before).attempt
    store.getState().newGame(daily ? { seed: dailySeed(dayOf(new Date())) } : {})
    const {
      game: {
        start: { seed },
      },
      best,
    } = store.getState()
    // An untouched game was no try, so starting it again spends none.
    const attempt = seed !== before.start.seed ? 0 : before.moves.length ? Date.now() : earlier
    // The Daily's store also counts practice tries towards its best.
    writeAttempt(path, { seed, attempt, hinted: false, bestBefore: daily ? 0 : best })
  }

  const isOutOfDate = (): boolean => daily === true && dayOfGame(current()) !== dayOf(new Date())

  // A phone keeps a page open for days. Midnight waits for a game that is under way.
  function onReturn(): void {
    const { over, turn } = current().position
    if (isOutOfDate() && (over || !turn)) restart()
  }

  function connect(): () => void {
    const disconnect = store.connect()
    if (!mode.saved) return disconnect
    loadAttempt(path)
    const known = attemptOf(path, current())
    // A challenge's seed has been played before, perhaps by this very player.
    writeAttempt(
      path,
      mode.start === 'linked-start' ? { ...known, attempt: known.attempt || Date.now() } : known,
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
