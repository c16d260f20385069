// Random lives of a player with two devices and two tabs on each, against a model of what they must
// still have. MODEL_RUNS sets how many, and MODEL_SEED the first.
import {
  createGame,
  decodeGame,
  encodeGame,
  formatRules,
  legalMoves,
  makeMove,
  undo,
} from '@lines/core'
import { afterAll, afterEach, expect, test, vi } from 'vitest'
import { dice } from '../../../packages/core/test/games.js'
import { parseBackup, readFinished, readPlaying } from '../src/model/backup.js'
import { counts } from '../src/model/counting.js'
import { idOfMode } from '../src/model/modes.js'
import { challengePath } from '../src/model/routes.js'
import { mergeBackup, writeBackup } from '../src/state/backup.js'
import { createDevice } from './device.js'

const RUNS = Number(process.env.MODEL_RUNS ?? 12)
const FIRST_SEED = Number(process.env.MODEL_SEED ?? 1)
const STEPS = 80

const small = { width: 4, height: 4, lineLength: 3, colorCount: 3 }
const paths = [
  'daily',
  'daily',
  'custom/standard+width=4+height=4+colorCount=3+lineLength=3',
  'custom/standard+width=3+height=4+colorCount=3+lineLength=3',
  challengePath(createGame({ rules: small, seed: 'linked' }), 10),
]
const zones = ['UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kolkata']
const today = () => new Date().toLocaleDateString('sv')
const isUnderWay = (game) => game?.moves.length > 0 && !game.position.over
const done = {}

/** What a device must hold: each mode's game and best, and each result by its rules, seed and try. */
function createModel() {
  const model = { games: new Map(), bests: new Map(), results: new Map() }
  model.enter = (id, result) => {
    const earlier = model.results.get(id)
    if (!earlier) model.results.set(id, result)
    else if (!earlier.day && result.score > earlier.score)
      model.results.set(id, { ...result, name: earlier.name })
  }
  model.finish = ({ mode, attempt }, game) => {
    const { seed, rules } = game.start
    const { score } = game.position
    const id = JSON.stringify([formatRules(rules), seed, mode.day ? 0 : attempt.read(seed).attempt])
    if (mode.day || score) model.enter(id, { score, day: mode.day, name: '', deleted: false })
  }
  return model
}

const summary = ({ score, day, name, deleted }) => ({ score, day, name, deleted: deleted === true })

/** All that a new tab would find and export. */
async function observe(device) {
  const { isDatabaseDown } = device
  const before = [...device.items]
  device.isDatabaseDown = false
  const { games, scoreboard } = device.openTab()
  const backup = parseBackup((await writeBackup(games, { settings: {} })).text)
  const { entries } = await scoreboard.read({})
  device.isDatabaseDown = isDatabaseDown
  expect([...device.items], 'exporting writes nothing').toEqual(before)
  return { games, backup, entries }
}

async function check({ device, model }) {
  const { backup, entries } = await observe(device)
  expect(new Map(entries.map((entry) => [entry.id, summary(entry)]))).toEqual(model.results)
  expect(backup.games).toHaveLength(entries.filter((entry) => entry.day || !entry.deleted).length)
  // A game whose moves were all undone is saved as its start.
  const underWay = [...model.games].filter(([, game]) => isUnderWay(game) && game.position.turn)
  expect(
    new Map(backup.playing.map(readPlaying).map(({ mode, record }) => [idOfMode(mode), record])),
  ).toEqual(new Map(underWay.map(([id, game]) => [id, encodeGame(game)])))
  expect(new Map(backup.bests.map(({ mode, score }) => [mode, score]))).toEqual(model.bests)
}

function actionsOf(side, slot, roll, files) {
  const { device, model, tabs } = side
  const any = (list) => list[roll(list.length)]
  const tab = () => tabs[slot]
  const id = () => idOfMode(tab().playing.mode)
  const isStale = () => encodeGame(tab().shown()) !== encodeGame(model.games.get(id()))
  const expectCaughtUp = () =>
    expect(encodeGame(tab().shown())).toBe(encodeGame(model.games.get(id())))

  async function open(path = any(paths)) {
    const dayBefore = tab().chooser.getState().open?.day
    const left = model.games.get(`daily/${dayBefore}`)
    await tab().open(path)
    const { day } = tab().playing.mode
    if (day && left?.position.turn) expect(day, 'a played Daily stays').toBe(dayBefore)
    if (day && dayBefore && !left) expect(day, 'an untouched one moves on').toBe(today())
    const expected = model.games.get(id())
    if (expected?.position.turn) expectCaughtUp()
    else if (!day || tab().shown().position.turn) model.games.set(id(), tab().shown())
  }

  function play(change, act) {
    const { mode, store } = tab().playing
    if (!model.games.has(id())) model.games.set(id(), tab().shown())
    const wasStale = isStale()
    const game = change(tab().shown())
    act(store.getState(), game)
    // A stale tab shows the newer game in place of acting on the old one.
    if (!wasStale) {
      model.games.set(id(), game)
      const { score, over } = game.position
      if (!mode.day && score > (model.bests.get(mode.path) ?? 0)) model.bests.set(mode.path, score)
      if (over) model.finish(tab().playing, game)
    }
    expectCaughtUp()
  }

  function move(count = 1 + roll(12)) {
    tab().playing.latest()
    for (; count > 0 && !tab().shown().position.over; count--)
      play(
        (game) => makeMove(game, any(legalMoves(game.position))),
        (state, game) => state.makeMove(game.moves.at(-1)),
      )
  }

  async function reload() {
    const { path } = tab().playing.mode
    tab().close()
    tabs[slot] = device.openTab()
    void tab().scoreboard.sync()
    await open(path)
  }

  async function importFile() {
    if (!files.length || device.isDatabaseDown) return
    const backup = any(files)
    const report = await mergeBackup(tab().games, backup, () => undefined)
    for (const entry of backup.games.map(readFinished)) {
      const earlier = model.results.get(entry.id)
      const skipped = report.skipped.some(
        ({ number }) => backup.games[number - 1]?.record === entry.record,
      )
      if (skipped) expect(earlier.day, 'only a second result for a day is skipped').toBeDefined()
      else if (earlier?.deleted && !entry.deleted)
        model.results.set(entry.id, { ...earlier, name: entry.name, deleted: false })
      model.enter(entry.id, summary(entry))
    }
    for (const { mode, score } of backup.bests)
      model.bests.set(mode, Math.max(score, model.bests.get(mode) ?? 0))

    const { games } = await observe(device)
    for (const { mode, game } of games.modes().flatMap(games.keptIn)) {
      const before = model.games.get(idOfMode(mode))
      const progress = ({ undos, position }) => undos * 1000 + position.turn
      const wasFinishedElsewhere = (old) =>
        backup.games.some(({ record }) => {
          const { start, moves, position, undos } = decodeGame(record).game
          const goesOn = JSON.stringify(moves).startsWith(JSON.stringify(old.moves).slice(0, -1))
          return start.seed === old.start.seed && position.over && (goesOn || undos > old.undos)
        })
      if (isUnderWay(before) && before.position.turn && !wasFinishedElsewhere(before)) {
        expect(game.start.seed, 'a game under way is kept').toBe(before.start.seed)
        expect(progress(game)).toBeGreaterThanOrEqual(progress(before))
      }
      const reopened = before?.position.over && !game.position.over
      if (mode.day) expect(reopened, 'a Daily stays finished').toBeFalsy()
      if (reopened && before.position.score && before.start.seed === game.start.seed && !mode.from)
        expect(game.undos, 'a finished game stays finished').toBeGreaterThan(before.undos)
      if (!mode.day || game.position.turn) model.games.set(idOfMode(mode), game)
    }
  }

  async function edit(change) {
    const { entries } = await tab().scoreboard.read({})
    const entry = any(entries.filter(({ deleted }) => !deleted))
    if (!entry || device.isDatabaseDown) return
    tab().scoreboard.edit(entry, change)
    Object.assign(model.results.get(entry.id), change)
  }

  return {
    open: [5, open],
    move: [10, move],
    reload: [3, reload],
    import: [2, importFile],
    export: [2, async () => files.push((await observe(device)).backup)],
    rename: [1, () => edit({ name: `name ${roll(99)}` })],
    delete: [1, () => edit({ name: '', deleted: true })],
    staleMove: [
      2,
      () =>
        tab().shown().position.over ||
        play(
          (game) => makeMove(game, any(legalMoves(game.position))),
          (state, game) => state.makeMove(game.moves.at(-1)),
        ),
    ],
    undo: [
      1,
      () =>
        tab().playing.mode.aids &&
        tab().shown().position.turn &&
        play(undo, (state) => state.undo()),
    ],
    restart: [
      3,
      () => {
        const game = tab().shown()
        const { mode, restart } = tab().playing
        if (mode.day && !game.moves.length) return
        const wasStale = isStale()
        if (!wasStale && mode.day) model.finish(tab().playing, game)
        restart(game)
        if (wasStale) return expectCaughtUp()
        expect(tab().shown().position.turn).toBe(0)
        model.games.set(id(), tab().shown())
      },
    ],
    playInOtherTab: [
      3,
      async () => {
        const other = actionsOf(side, 1 - slot, roll, files)
        await other.open[1](tab().playing.mode.path)
        other.move[1]()
        // What this tab does next, it does to a board that is out of date.
        const own = actionsOf(side, slot, roll, files)
        any([own.restart, own.staleMove, own.undo])[1]()
      },
    ],
    clock: [
      3,
      () => {
        vi.setSystemTime(Date.now() + (roll(60) - 24) * 3_600_000)
        vi.stubEnv('TZ', any(zones))
        return open(tab().playing.mode.path)
      },
    ],
    takeToday: [
      2,
      () => {
        tab().chooser.choose(today())
        return open('daily')
      },
    ],
    database: [2, () => (device.isDatabaseDown = roll(2) === 0)],
    dropConnections: [1, device.dropConnections],
    fullDisk: [
      1,
      async () => {
        const game = tab().playing.latest()
        const next = game.position.over ? game : makeMove(game, any(legalMoves(game.position)))
        if (next.position.over || next.position.score > game.position.score) return
        device.isFull = true
        tab().playing.store.getState().makeMove(next.moves.at(-1))
        device.isFull = false
        expect(tab().shown().position, 'play goes on').toEqual(next.position)
        await reload()
      },
    ],
    tryCounts: [
      2,
      async () => {
        await open('daily')
        const { mode, results } = tab().playing
        if (device.isDatabaseDown || tab().shown().position.over) return
        const hasResult = [...model.results.values()].some(({ day }) => day === mode.day)
        expect(counts(mode, tab().shown(), results.getState().results.entries)).toBe(!hasResult)
      },
    ],
  }
}

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})
afterAll(() => process.env.MODEL_RUNS && console.table(done))

test.each(Array.from({ length: RUNS }, (_, i) => FIRST_SEED + i))('life %i', async (seed) => {
  const roll = dice(seed * 7919)
  vi.spyOn(Math, 'random').mockImplementation(() => roll(2 ** 30) / 2 ** 30)
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-05-04T23:00Z') })
  const files = []
  const sides = [createDevice(), createDevice()].map((device) => ({
    device,
    model: createModel(),
    tabs: [device.openTab(), device.openTab()],
  }))
  for (const side of sides)
    for (const slot of [0, 1]) await actionsOf(side, slot, roll, files).open[1]()

  const log = []
  for (let step = 0; step < STEPS; step++) {
    const [which, slot] = [roll(3) ? 0 : 1, roll(3) ? 0 : 1]
    const actions = Object.entries(actionsOf(sides[which], slot, roll, files))
    const deck = actions.flatMap(([name, [share, act]]) => Array(share).fill([name, act]))
    const [name, act] = deck[roll(deck.length)]
    log.push(
      `${which}.${slot} ${name} in ${idOfMode(sides[which].tabs[slot].playing.mode).slice(0, 24)}`,
    )
    done[name] = (done[name] ?? 0) + 1
    try {
      await act()
      await sides[which].device.settle()
      await check(sides[which])
    } catch (error) {
      error.message += `\nafter:\n${log.slice(-12).join('\n')}`
      throw error
    }
  }
})
