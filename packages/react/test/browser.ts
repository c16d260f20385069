// A browser for profiles in jsdom: its local storage, and a fresh IndexedDB for each test.
import 'fake-indexeddb/auto'
import { legalMoves } from '@lines/core'
import { createLinesStore } from '@lines/react'
import { createProfile } from '@lines/react/profile'
import { IDBFactory } from 'fake-indexeddb'
import { readFileSync } from 'node:fs'
import { beforeEach, onTestFinished, vi } from 'vitest'
import { answerTo, openDatabase } from '../src/places/database.js'
import { settle } from './devices.js'

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()))

export const sample = (name) => readFileSync(`packages/react/test/samples/${name}.json`, 'utf8')

/** A connected profile that has read all that it holds. */
export async function openProfile(options = {}) {
  const errors = []
  const profile = createProfile({ key: 'p', onError: ({ code }) => errors.push(code), ...options })
  const close = profile.connect()
  onTestFinished(close)
  await profile.sync()
  return { ...profile, errors, close, profile }
}

/** A connected store, with a way to make any legal moves. */
export function openBoard(options) {
  const store = createLinesStore(options)
  const close = store.connect()
  onTestFinished(close)
  const state = store.getState
  const board = {
    ...{ ...state(), state, close },
    turn: () => state().game.position.turn,
    play(turns = 1) {
      while (turns-- && !state().game.position.over)
        state().makeMove(legalMoves(state().game.position)[0])
      return board
    },
  }
  return board
}

/** Puts what a release stored into this browser. */
export async function install({ localStorage: items = {}, database = {} }, name = 'lines') {
  for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text)
  const { run, close } = openDatabase(name, 'games')
  await run('readwrite', (store) =>
    Promise.all((database.games ?? []).map((row) => answerTo(store.put(row)))),
  )
  close()
}

/** Counts the calls to local storage and the requests to IndexedDB from now on. */
export function countCalls() {
  const spies = [
    ...['getItem', 'setItem', 'removeItem', 'key'].map((name) => vi.spyOn(Storage.prototype, name)),
    ...['get', 'getAll', 'put', 'delete'].map((name) => vi.spyOn(IDBObjectStore.prototype, name)),
  ]
  const calls = () => spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0)
  async function callsOnceQuiet() {
    for (let seen; seen !== (seen = calls());) for (let turn = 0; turn < 50; turn++) await settle()
    return calls()
  }
  return async (action) => {
    const before = await callsOnceQuiet()
    action()
    return (await callsOnceQuiet()) - before
  }
}

/** Makes a method of storage throw, until the spy that it returns is restored. */
export const fail = (prototype, method, name) =>
  vi.spyOn(prototype, method).mockImplementation(() => {
    throw new DOMException('No.', name)
  })
