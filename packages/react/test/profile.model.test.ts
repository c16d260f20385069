// Random lives of a player with three devices of two tabs each, against a model of what they must
// still have. MODEL_RUNS sets how many lives, and MODEL_SEED the first.
import { encodeGame, legalMoves, seek } from '@lines/core'
import { createLinesStore } from '@lines/react'
import { afterAll, afterEach, expect, test, vi } from 'vitest'
import { dice } from 'lines-testing/games'
import { createServer, createWorld, settle } from './devices.js'

const RUNS = Number(process.env.MODEL_RUNS ?? 8)
const FIRST_SEED = Number(process.env.MODEL_SEED ?? 1)
const STEPS = 250
const rules = { width: 4, height: 3, lineLength: 3, colorCount: 3, opening: 2, spawn: 2 }
const done = {}

/** The model: every position that was reached, with those that it led to. It knows nothing of merging. */
function createModel() {
  const positions = new Map()
  const nameOf = (id, record, turn) => `${id} ${record} ${turn}`
  const leadsTo = (name, goals) =>
    goals.has(name) || [...positions.get(name).next].some((next) => leadsTo(next, goals))
  return {
    positions,
    deleted: new Set(),
    at({ game, details }) {
      const { turn, score, over } = game.position
      const name = nameOf(details.id, encodeGame(seek(game, Infinity)), turn)
      if (!positions.has(name))
        positions.set(name, { name, id: details.id, turn, score, over, next: new Set(), owed: [] })
      return positions.get(name)
    },
    /** Some tab has gone on from each position that `isOwed`, or is at it, and no result is lower. */
    async expectIn(profile, isOwed) {
      const { documents } = JSON.parse(await profile.export())
      const held = new Set(
        documents.flatMap(({ id, branches = [] }) =>
          branches.map(({ record, turn }) => nameOf(id, record, turn)),
        ),
      )
      const { results, unfinished } = profile.getState()
      const listed = new Set(
        unfinished.map(({ documentId, record, turns }) => nameOf(documentId, record, turns)),
      )
      const lost = [...positions.values()].filter(({ name, id, turn, score, over, next, owed }) => {
        if (!owed.some(isOwed)) return false
        if (over && !results.some((result) => result.documentId === id && result.score >= score))
          return true
        const mustBeListed = !over && turn && !next.size && !this.deleted.has(id)
        return mustBeListed ? !listed.has(name) : !leadsTo(name, held)
      })
      expect(lost.map(({ name }) => name)).toEqual([])
      return documents
    },
  }
}

/** A way to the server on which anything may go wrong. */
function flakyRemote(server, roll, network) {
  const pages = []
  const fails = () => network.isFlaky && !roll(4)
  const never = new Promise(() => {})
  return {
    account: server.account,
    async pull(cursor) {
      if (fails()) throw new TypeError('Failed to fetch')
      if (fails() && pages.length) return pages[roll(pages.length)]
      const page = await server.pull(cursor)
      pages.push(page)
      if (fails())
        return { ...page, documents: [{ id: 'game/bad', version: 1 }, ...page.documents].reverse() }
      return page
    },
    async push(documents) {
      if (fails()) throw new Error('The server answered 503.')
      if (fails()) return (network.late.push(() => server.push(documents)), never)
      await server.push(documents)
      if (fails()) throw new TypeError('The answer was lost.')
    },
  }
}

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})
afterAll(() => process.env.MODEL_RUNS && console.table(done))

test.each(Array.from({ length: RUNS }, (_, i) => FIRST_SEED + i))('life %i', async (seed) => {
  const roll = dice(seed * 7919)
  const any = (list) => list[roll(list.length)]
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'], now: 1.8e12 })
  vi.stubGlobal('crypto', { getRandomValues: (array) => array.map(() => roll(2 ** 31 - 1)) })
  const { random } = Math
  Math.random = () => roll(2 ** 31 - 1) / 2 ** 31
  const world = createWorld()
  const server = createServer({ merges: seed % 2 === 0, pageSize: 6 })
  const network = { isFlaky: false, late: [] }
  const model = createModel()
  const devices = [0, 1, 2].map(() => Object.assign(world.createDevice(), { skew: 0, tabs: [] }))

  function open(device, slot) {
    const tab = (device.tabs[slot] = device.openTab(flakyRemote(server, roll, network)))
    tab.store = createLinesStore({ rules, profile: tab.profile, mode: any(['a', 'a', 'b']) })
    tab.stops.push(tab.store.connect())
    return tab
  }

  /** What was held only by something that has now gone is no longer owed. */
  function release(isGone) {
    for (const position of model.positions.values())
      position.owed = position.owed.filter((debt) => !isGone(debt))
  }

  async function play(tab, action) {
    const { device, store } = tab
    const before = store.getState()
    action(before)
    const after = store.getState()
    if (after.game.position === before.game.position || after.game.start !== before.game.start)
      return
    const [from, to] = [model.at({ ...before, details: after.details }), model.at(after)]
    from.next.add(to.name)
    const debt = { device, tab, place: device.local === 'fine' ? 'local' : 'memory' }
    to.owed.push(debt)
    // Otherwise the next step comes before the database has answered.
    if (!roll(4)) return
    await settle()
    if (device.database === 'fine') debt.place = 'disk'
  }

  async function reopen(device, slots) {
    const [tab] = slots.map((slot) => open(device, slot))
    await settle()
    if (device.local === 'denied' || device.database === 'denied') return
    await model.expectIn(tab.profile, (debt) => debt.device === device && debt.place !== 'memory')
  }

  const move = (tab) =>
    play(tab, ({ game, makeMove }) =>
      makeMove(any([...legalMoves(game.position), { from: 0, to: 0 }])),
    )
  const actions = {
    move: [16, move],
    undo: [2, (tab) => play(tab, (state) => state.undo())],
    redo: [1, (tab) => play(tab, (state) => state.redo())],
    newGame: [2, ({ store }) => store.getState().newGame()],
    resume: [
      1,
      ({ profile }) =>
        profile.getState().unfinished.length && profile.resume(any(profile.getState().unfinished)),
    ],
    edit: [
      1,
      ({ profile }) => {
        const game = any([
          ...profile.getState().unfinished,
          ...profile.getState().results,
          undefined,
        ])
        if (!game) return
        const deleted = !roll(3) || undefined
        if (deleted) model.deleted.add(game.documentId)
        profile.edit(game, { name: `name ${roll(9)}`, deleted })
        profile.set('name', roll(9))
      },
    ],
    hear: [4, (tab) => tab.hear()],
    sync: [4, ({ profile }) => (void profile.sync(), settle())],
    wait: [2, () => vi.advanceTimersByTimeAsync(any([500, 3000, 35_000]))],
    clock: [1, ({ device }) => (device.skew = (roll(2001) - 1000) * 3_600_000)],
    network: [1, () => (network.isFlaky = roll(3) > 0)],
    latePush: [1, () => network.late.shift()?.()],
    storage: [
      2,
      ({ device }) =>
        (device[any(['local', 'database'])] = any(['fine', 'fine', 'fine', 'full', 'denied'])),
    ],
    flush: [1, ({ device }) => device.flush()],
    reload: [
      2,
      (tab) => {
        tab.close()
        release((debt) => debt.tab === tab && debt.place === 'memory')
        return reopen(tab.device, [tab.device.tabs.indexOf(tab)])
      },
    ],
    crash: [
      1,
      ({ device }) => {
        device.crash()
        release((debt) => debt.device === device && debt.place !== 'disk')
        return reopen(device, [0, 1])
      },
    ],
  }
  const deck = Object.entries(actions).flatMap(([name, [share]]) => Array(share).fill(name))
  const allTabs = () => devices.flatMap(({ tabs }) => tabs)

  try {
    for (const device of devices) await reopen(device, [0, 1])
    for (let step = 0; step < STEPS; step++) {
      const [name, tab] = [any(deck), any(allTabs())]
      done[name] = (done[name] ?? 0) + 1
      vi.setSystemTime(1.8e12 + step * 1000 + tab.device.skew)
      await actions[name][1](tab)
    }

    network.isFlaky = false
    for (const device of devices) Object.assign(device, { local: 'fine', database: 'fine' })
    await vi.advanceTimersByTimeAsync(31_000)
    for (const push of network.late) await push()
    // A server that keeps the last write needs a round for each device that went over another.
    for (let round = 0; round < 3; round++) for (const tab of allTabs()) await tab.profile.sync()
    const newcomer = world.createDevice().openTab(server).profile
    await newcomer.sync()
    const documents = await model.expectIn(newcomer, () => true)
    for (const { profile } of allTabs()) {
      expect(profile.getState().status).toBe('saved')
      expect(JSON.parse(await profile.export()).documents).toEqual(documents)
    }
  } finally {
    Math.random = random
    for (const tab of allTabs()) tab.close()
    await settle()
  }
})
