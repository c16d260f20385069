import { formatRules } from '@lines/core'
import { createLinesStore, type LinesStore } from '@lines/react'
import { dayOf } from '../model/days.js'
import { idOfMode, optionsOf, type Mode } from '../model/modes.js'
import { counts } from '../model/results.js'
import type { Visit } from '../shell/visit.js'
import { askForLastingStorage } from './lastingStorage.js'

/** A mode's game on its board. */
export interface ModeGame {
  mode: Mode
  store: LinesStore
  /** Deals or restores the game, until the function that it returns is called. */
  connect: () => () => void
  /** Leaves the game for a new one. */
  restart: () => void
  /** Deals a new game if the saved one has ended, for a player who has come in order to play. */
  clearEnding: () => void
  markHinted: () => void
  /** When a game last ended on this board during the visit, or else 0. */
  endedAt: () => number
}

/** They are kept for the whole visit, so that a board with no move yet stays as it is while another page is open. */
export function modeGamesOf(): Map<string, ModeGame> {
  return new Map()
}

/** A mode's game. */
export function gameOfMode(visit: Visit, mode: Mode): ModeGame {
  const modeGames = visit.once(modeGamesOf)
  // A host may give one of its modes other rules.
  const id = `${idOfMode(mode)} ${formatRules(mode.rules)}`
  if (!modeGames.has(id)) modeGames.set(id, createModeGame(visit, mode))
  // Two links to one challenge share its game, and each brings its own friend.
  return { ...modeGames.get(id)!, mode }
}

function createModeGame(visit: Visit, mode: Mode): ModeGame {
  const { profile, emit } = visit
  const { day, secondsUsed } = mode
  const goesOnFrom = mode.start === 'linked-end' ? mode.from : undefined
  let endedAt = 0
  const store = createLinesStore({
    ...optionsOf(mode),
    profile,
    mode: mode.path,
    onTurn({ game }) {
      const { details, note } = store.getState()
      if (day && !details.day)
        note({
          day,
          late: day < dayOf(new Date()),
          ranked: counts(mode, details, profile.getState().results),
        })
      if (mode.ranks === 'never' && details.ranked) note({ ranked: false })
      if (game.moves.length === 1 && !game.undos) emit({ type: 'start', mode: mode.name, game })
      if (store.getState().details.ranked) visit.progress(game)
    },
    onGameOver({ game }) {
      endedAt = Date.now()
      emit({ type: 'end', mode: mode.name, game })
      // Whoever has finished a game needs no offer of the lesson.
      if (!visit.settings().learned) visit.changeSettings({ learned: true })
      signResult(visit, store.getState().details.id)
      if (visit.host().fullPage) void askForLastingStorage(visit)
    },
  })
  const { load, newGame, note } = store.getState()

  return {
    mode,
    store,
    connect() {
      const disconnect = store.connect()
      if (goesOnFrom && !store.getState().details.id) load(goesOnFrom, { secondsUsed })
      return disconnect
    },
    restart() {
      const { id } = store.getState().details
      if (goesOnFrom) load(goesOnFrom, { secondsUsed })
      else newGame()
      // A day's game that is given up has a result too.
      signResult(visit, id)
    },
    clearEnding() {
      const disconnect = store.connect()
      if (store.getState().game.position.over) newGame()
      disconnect()
    },
    markHinted: () => note({ hinted: true }),
    endedAt: () => endedAt,
  }
}

/** Puts the player's name to a try's result, unless it has one. */
function signResult({ profile, settings }: Visit, documentId: string | undefined): void {
  const { name } = settings()
  const result = profile.getState().results.find((each) => each.documentId === documentId)
  if (name && result && !result.name) profile.edit(result, { name })
}
