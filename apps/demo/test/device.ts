// A browser profile with tabs, made of the demo's real state over storage that can be made to fail.
import 'fake-indexeddb/auto'
import { createLinesScores } from '@lines/react/scoreboard'
import { IDBFactory } from 'fake-indexeddb'
import { createScoreDatabase } from '../../../packages/react/src/scoreboard/database.js'
import { onDay } from '../src/model/modes.js'
import { modeAt } from '../src/model/routes.js'
import { createDayChooser } from '../src/state/days.js'
import { createGames } from '../src/state/games.js'

export function createDevice() {
  const factory = new IDBFactory()
  const connections = []
  const pending = new Set()
  const device = {
    items: new Map(),
    isFull: false,
    isDatabaseDown: false,
    openTab,
    /** Closes every connection behind the page's back, as a phone does. */
    dropConnections: () => connections.splice(0).forEach((request) => request.result.close()),
    async settle() {
      do {
        await Promise.allSettled(pending)
        await new Promise(setImmediate)
      } while (pending.size)
    },
  }

  function openDatabase() {
    const database = createScoreDatabase('lines', () => undefined)
    const guard = (method) => (argument) => {
      globalThis.indexedDB = {
        open: (...given) => connections[connections.push(factory.open(...given)) - 1],
      }
      const answer = device.isDatabaseDown ? Promise.reject(new Error('Down')) : method(argument)
      const forget = () => pending.delete(answer)
      pending.add(answer)
      answer.then(forget, forget)
      return answer
    }
    return { read: guard(database.read), write: guard(database.write) }
  }

  /** A tab hears nothing from the others, so it is always as stale as a tab can be. */
  function openTab() {
    const storage = {
      getItem: (key) => device.items.get(key) ?? null,
      removeItem: (key) => void device.items.delete(key),
      keys: () => [...device.items.keys()],
      key: (index) => storage.keys()[index],
      get length() {
        return device.items.size
      },
      setItem(key, text) {
        if (device.isFull) throw new DOMException('Full', 'QuotaExceededError')
        device.items.set(key, text)
      },
    }
    const ignore = () => undefined
    const scoreboard = createLinesScores({
      storageKey: 'lines',
      storage: openDatabase(),
      outbox: storage,
    })
    const games = createGames({ storage, scoreboard, playerName: () => '', onFailure: ignore })
    const chooser = createDayChooser(modeAt('daily'), games)
    const tab = {
      ...{ games, scoreboard, chooser },
      close: ignore,
      shown: () => tab.playing.store.getState().game,
      async open(path) {
        const mode = modeAt(path)
        tab.close()
        if (mode.daily) chooser.update()
        tab.playing = games.of(onDay(mode, chooser.getState().open?.day))
        tab.close = tab.playing.connect()
        await device.settle()
      },
    }
    return tab
  }

  return device
}
