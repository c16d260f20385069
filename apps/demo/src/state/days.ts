import * as v from 'valibot'
import { createStore, type StoreApi } from 'zustand'
import { dayOf, dayToOpen } from '../model/days.js'
import { onDay, type Mode } from '../model/modes.js'
import { isUnderWay } from '../model/results.js'
import { readStored, writeStored } from '../platform/storage.js'
import type { Games } from './games.js'

const day = v.fallback(v.optional(v.pipe(v.string(), v.isoDate())), undefined)
const LastDaySchema = v.object({ day, playedOn: day })

// A save keeps its 20 latest games, and two more days may be begun between two looks at it.
const SAFELY_KEPT = 18

/** Which day of a daily mode is on the board. */
export interface OpenDay {
  day: string
  /** The player's calendar day. */
  today: string
  /** The other days whose game is under way. */
  unfinished: string[]
}

/** Chooses the day of a daily mode, for one tab. */
export interface DayChooser extends StoreApi<{ open?: OpenDay }> {
  /** Looks at the clock, and moves on to today unless that would take something from the player. */
  update: () => void
  /** Puts a day on the board. */
  choose: (day: string) => void
}

/** Creates the chooser of a daily mode. If its writes fail, so do the game's, which tell the player. */
export function createDayChooser(mode: Mode, games: Games): DayChooser {
  const { storage } = games.context
  const key = `lines:day:${mode.path}`
  const store = createStore<{ open?: OpenDay }>(() => ({}))
  let stopNoting: (() => void) | undefined
  const readLast = (): v.InferOutput<typeof LastDaySchema> =>
    v.parse(LastDaySchema, readStored(storage, key))

  function show(day: string): void {
    const kept = games.keptIn(mode)
    // A game that is about to drop out of the save stands as it is, so that its score is not lost.
    for (const old of kept.slice(SAFELY_KEPT).filter(({ game }) => isUnderWay(game))) {
      games.of(old.mode).latest()
      games.of(old.mode).enterResult()
    }
    const unfinished = kept
      .filter((each) => each.mode.day !== day && isUnderWay(each.game))
      .map((each) => each.mode.day!)
    stopNoting?.()
    stopNoting = games.of(onDay(mode, day)).store.subscribe(({ game }, before) => {
      if (before.ready && game.position.turn > before.game.position.turn)
        writeStored(storage, key, { day, playedOn: dayOf(new Date()) })
    })
    store.setState({ open: { day, today: dayOf(new Date()), unfinished } })
  }

  function update(): void {
    const kept = games.keptIn(mode)
    const stored = readLast()
    const shown = store.getState().open?.day
    const day = shown ?? stored.day ?? kept[0]?.mode.day
    const last = day && {
      day,
      game: kept.find((each) => each.mode.day === day)?.game,
      playedOn: stored.day === day ? stored.playedOn : undefined,
      seen: shown !== undefined,
    }
    show(dayToOpen(dayOf(new Date()), last || undefined))
  }

  function choose(day: string): void {
    writeStored(storage, key, { day, playedOn: undefined })
    show(day)
  }

  return Object.assign(store, { update, choose })
}
