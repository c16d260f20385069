import { encodeGame, formatRules, startsFrom, type Game } from '@lines/core'
import { readLinesSave } from '@lines/react'
import { dayOfGame } from '../model/days.js'
import { idOfMode, onDay, optionsOf, type Mode } from '../model/modes.js'
import { isUnderWay } from '../model/results.js'
import { modeAt } from '../model/routes.js'
import { storedNames } from '../platform/storage.js'
import { ATTEMPT_PREFIX } from './attempts.js'
import { createModeGame, SAVE_PREFIX, type GameContext, type ModeGame } from './modeGame.js'

/** A game that is saved, or is open in this visit, with its mode. */
export interface KeptGame {
  mode: Mode
  game: Game
  /** How much of its time a timed game has used. */
  secondsUsed: number
}

/** The games of every mode. Only `of` leads to anything that writes. */
export interface Games {
  context: GameContext
  /** A mode's game. */
  of: (mode: Mode) => ModeGame
  /** Every mode that has a game or a best. */
  modes: () => Mode[]
  /** A mode's game, if it has one. A daily mode has one for each day, the latest played first. */
  keptIn: (mode: Mode) => KeptGame[]
  /** Every game that is under way. */
  underWay: () => KeptGame[]
  /** Whether a mode's game, as it stands, would survive a reload. */
  isSaved: (mode: Mode) => boolean
  /** The best score that a mode has reached, in a finished game or not. */
  bestOf: (mode: Mode) => number
  /** Takes on the attempts that other tabs have changed. */
  followAttempts: () => void
}

/** Creates the games of one tab. */
export function createGames(context: GameContext): Games {
  const { storage } = context
  // Kept for the whole visit, so that a game survives a change of mode even where nothing can be saved.
  const opened = new Map<string, ModeGame>()

  function of(mode: Mode): ModeGame {
    const id = idOfMode(mode)
    if (!opened.has(id)) opened.set(id, createModeGame(mode, context))
    return opened.get(id)!
  }

  const inUse = (): ModeGame[] => [...opened.values()].filter(({ store }) => store.getState().ready)

  function modes(): Mode[] {
    const stored = [SAVE_PREFIX, ATTEMPT_PREFIX].flatMap((prefix) => storedNames(storage, prefix))
    const paths = [
      ...stored.map((name) => name.split('#')[0]!),
      ...inUse().map((each) => each.mode.path),
    ]
    return [...new Set(paths)]
      .flatMap((path) => modeAt(path) ?? [])
      .filter(({ kept }) => kept === 'each')
  }

  function keptIn(mode: Mode): KeptGame[] {
    const kept = new Map<string, KeptGame>()
    for (const { game, secondsUsed } of readLinesSave(SAVE_PREFIX + mode.path, storage).games) {
      const own = onDay(mode, dayOfGame(game) ?? '')
      if (!kept.has(idOfMode(own)) && startsFrom(game, optionsOf(own)))
        kept.set(idOfMode(own), { mode: own, game, secondsUsed })
    }
    // What is open may have moves that storage refused.
    for (const each of inUse().filter((each) => each.mode.path === mode.path)) {
      const game = each.latest()
      const secondsUsed = (mode.rules.seconds ?? 0) - (each.store.getState().secondsLeft ?? 0)
      kept.set(idOfMode(each.mode), { mode: each.mode, game, secondsUsed })
    }
    return [...kept.values()]
  }

  function isSaved(mode: Mode): boolean {
    const record = encodeGame(of(mode).latest())
    const { games } = readLinesSave(SAVE_PREFIX + mode.path, storage)
    return games.some(({ game }) => encodeGame(game) === record)
  }

  function bestOf(mode: Mode): number {
    const { store, attempt } = of(mode)
    const saved = readLinesSave(SAVE_PREFIX + mode.path, storage).bests.find(
      ({ rules }) => formatRules(rules) === formatRules(mode.rules),
    )
    return Math.max(saved?.score ?? 0, store.getState().best, attempt.read('').best)
  }

  return {
    ...{ context, of, modes, keptIn, isSaved, bestOf },
    underWay: () =>
      modes()
        .flatMap(keptIn)
        .filter(({ game }) => isUnderWay(game)),
    followAttempts: () => inUse().forEach(({ attempt }) => attempt.read('')),
  }
}
