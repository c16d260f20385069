import { encodeGame, formatRules, type Game } from '@lines/core'
import { createLinesStore, type LinesError, type LinesStore } from '@lines/react'
import type { LinesEntry, LinesResultsStore, LinesScores } from '@lines/react/scoreboard'
import { attemptAt } from '../model/attempt.js'
import { counts } from '../model/counting.js'
import { dayOf } from '../model/days.js'
import { idOfMode, optionsOf, storedNameOf, type Mode } from '../model/modes.js'
import { sourceOf, sourceOfMode, storedEnding, TOP } from '../model/results.js'
import type { TextStorage } from '../platform/storage.js'
import { openAttempt, type AttemptStore } from './attempts.js'

/** The start of the key of every save. */
export const SAVE_PREFIX = 'lines:game:'

/** What the games of every mode share. */
export interface GameContext {
  storage: TextStorage
  scoreboard: LinesScores
  /** The name to put to a result. */
  playerName: () => string
  onFailure: (code: LinesError['code']) => void
  /** Called after each turn of a mode that ranks. */
  onTurn?: (game: Game) => void
  /** Called when the player has earned a result. */
  onResult?: () => void
}

/** A mode's game in progress, and the way from it to the scoreboard. */
export interface ModeGame {
  mode: Mode
  store: LinesStore
  attempt: AttemptStore
  /** The finished games that this one is measured against. */
  results: LinesResultsStore
  /** Deals or restores the game, and follows its results, until the function that it returns is called. */
  connect: () => () => void
  /** The game, with any moves that another tab has made. */
  latest: () => Game
  /** Leaves the game for a new one, unless it is no longer the one that the player was `shown`. */
  restart: (shown: Game) => void
  /** Enters the game on the scoreboard, if it has a result and counts. */
  enterResult: () => void
  /** Puts the end of the game on the board, if it is among some finished games. */
  showStoredEnding: (entries: readonly LinesEntry[]) => void
  markHinted: () => void
}

/** Creates a mode's game. It touches no storage until it is connected. */
export function createModeGame(mode: Mode, context: GameContext): ModeGame {
  const { storage, scoreboard, onFailure } = context
  const attempt = openAttempt(storage, mode.day ? idOfMode(mode) : storedNameOf(mode), onFailure)
  const rules = formatRules(mode.rules)
  const results = scoreboard.watch(
    { rules, best: TOP },
    { rules, best: TOP, unassisted: true },
    // The score to beat. The best of this source may be this very game, so two are needed.
    { rules, best: 2, where: (entry) => sourceOf(entry) === sourceOfMode(mode) },
    ...(mode.daily ? [{ daily: true }] : []),
  )
  const store = createLinesStore({
    ...optionsOf(mode),
    storage,
    storageKey: SAVE_PREFIX + storedNameOf(mode),
    onTurn({ game }) {
      markIfLate(game)
      raiseBest(game)
      if (mode.ranks !== 'never') context.onTurn?.(game)
    },
    onGameOver() {
      enterResult()
      context.onResult?.()
    },
    onError: ({ code }) => onFailure(code),
  })
  const goesOnFrom = mode.start === 'linked-end' ? mode.from : undefined

  const current = (): Game => store.getState().game
  const knownResults = (): readonly LinesEntry[] => results.getState().results?.entries ?? []

  function latest(): Game {
    store.connect()()
    return current()
  }

  function markIfLate({ start, position }: Game): void {
    if (mode.day && position.turn === 1 && mode.day < dayOf(new Date()))
      attempt.write({ ...attempt.read(start.seed), late: true })
  }

  function raiseBest(game: Game): void {
    const { score } = game.position
    if (score <= store.getState().best || mode.ranks !== 'always' || game.start.board) return
    const known = attempt.read(game.start.seed)
    if (score > known.best) attempt.write({ ...known, best: score })
  }

  function enterResult(): void {
    const game = current()
    const { over, score, turn } = game.position
    // A day's game has a result as soon as it has a move, even if it is given up with no score.
    const hasResult = mode.day ? turn > 0 : over && score > 0
    if (!hasResult || !counts(mode, game, knownResults())) return
    const known = attempt.read(game.start.seed)
    scoreboard.record(game, {
      attempt: mode.day ? 0 : known.attempt,
      hinted: known.hinted,
      day: mode.day,
      late: known.late,
      name: context.playerName(),
      date: Date.now(),
    })
  }

  function restart(shown: Game): void {
    if (encodeGame(latest()) !== encodeGame(shown)) return
    if (goesOnFrom) return store.getState().load(goesOnFrom)
    enterResult()
    const earlier = attempt.read(shown.start.seed)
    store.getState().newGame()

    const { seed } = current().start
    const best = mode.ranks === 'always' ? Math.max(earlier.best, store.getState().best) : 0
    // An untouched game was no try, so starting it again spends none.
    const sameSeed = shown.moves.length ? nextTry(earlier.attempt) : earlier.attempt
    const number = seed === shown.start.seed ? sameSeed : 0
    attempt.write({ ...attemptAt(seed), attempt: number, bestBefore: best, best })
  }

  function showStoredEnding(entries: readonly LinesEntry[]): void {
    const game = latest()
    const ending = storedEnding(game, attempt.read(game.start.seed).attempt, entries)
    if (ending) store.getState().load(ending)
  }

  function markHinted(): void {
    const known = attempt.read(current().start.seed)
    if (counts(mode, current(), knownResults())) attempt.write({ ...known, hinted: true })
  }

  /** Keeps the saved game if it was begun from this very link, and otherwise begins again. */
  function goOnFrom(from: Game): void {
    const known = attempt.read(from.start.seed)
    // A record ends in its checksum.
    const origin = encodeGame(from).slice(-7)
    if (known.origin === origin) return
    store.getState().load(from)
    attempt.write({ ...known, origin })
  }

  function connect(): () => void {
    const disconnects = [
      store.connect(),
      results.connect(),
      results.subscribe(() => mode.day && showStoredEnding(knownResults())),
    ]
    const known = attempt.read(current().start.seed)
    if (goesOnFrom) goOnFrom(goesOnFrom)
    // A linked seed has been played before, perhaps by this very player.
    if (mode.start === 'linked-start' && !known.attempt)
      attempt.write({ ...known, attempt: nextTry(0) })
    // Storage may have been full when the game ended. Entering twice is harmless.
    if (current().position.over) enterResult()
    return () => disconnects.forEach((disconnect) => disconnect())
  }

  return {
    ...{ mode, store, attempt, results },
    ...{ connect, latest, restart, enterResult, showStoredEnding, markHinted },
  }
}

/** The number of a new try at a seed. It differs from the last even if the clock stands still. */
function nextTry(last: number): number {
  return Math.max(Date.now(), last + 1)
}
