// Random visits to one key, against a model of what the player must still have.
// MODEL_RUNS=n makes it longer.
import { encodeGame, legalMoves, makeMove, undo } from '@lines/core'
import { createLinesStore, useLinesStore } from '@lines/react'
import { act, cleanup, renderHook } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { dice } from 'lines-testing/games'
import { createDisk } from './disk.js'

const RUNS = Number(process.env.MODEL_RUNS ?? 12)
const STEPS = 60
const small = { width: 5, height: 5, lineLength: 3, colorCount: 3 }
const choices = [small, { ...small, width: 4 }].flatMap((rules) =>
  ['mon', 'tue', 'wed'].map((seed) => ({ rules, seed })),
)

function visit(seed, counts) {
  const roll = dice(seed * 7919)
  const any = (list) => list[roll(list.length)]
  // The length of a random name decides what fits on a full disk.
  const draw = dice(seed)
  vi.stubGlobal('crypto', { getRandomValues: (array) => array.map(() => draw(2 ** 31 - 1)) })
  const disk = createDisk()
  /** The model: each choice's last saved record, and the best for each width. */
  const records = new Map()
  const bests = new Map()
  let failed = false
  const onError = () => (failed = true)
  const choiceOf = ({ start }) =>
    choices.find(({ rules, seed }) => rules.width === start.rules.width && seed === start.seed)

  function open(first, options = first) {
    const storage = disk.tab()
    vi.stubGlobal('localStorage', storage)
    const hook = renderHook((props) => useLinesStore({ ...props, storageKey: 'k', onError }), {
      initialProps: first,
    })
    hook.rerender(options)
    return { ...hook, storage, options, state: () => hook.result.current.getState() }
  }
  /** What someone who opens a copy of the disk finds. */
  function visitorTo(choice) {
    vi.stubGlobal('localStorage', createDisk(Object.fromEntries(disk.texts)).tab())
    const store = createLinesStore({ ...choice, storageKey: 'k' })
    store.connect()()
    return store.getState()
  }
  function expectSaved(game, choice) {
    if (records.has(choice)) expect(encodeGame(game)).toBe(records.get(choice))
    else expect([choiceOf(game), game.position.turn]).toEqual([choice, 0])
  }
  function noteSaved(writer) {
    const { game } = writer.state()
    for (const tab of tabs) tab.behind ||= tab !== writer && tab.options === writer.options
    records.set(choiceOf(game), encodeGame(game))
    const { width } = game.start.rules
    bests.set(width, Math.max(bests.get(width) ?? 0, game.position.score))
  }
  /** A stale tab must show the newer game and drop the action. Any other must apply it. */
  function play(tab, action, expected) {
    const [before, behind] = [tab.state().game, tab.behind]
    tab.behind = false
    act(() => action(tab.state()))
    const record = encodeGame(tab.state().game)
    const saved = records.get(tab.options) ?? encodeGame(before)
    if (saved !== encodeGame(before)) return expect(record).toBe(saved)
    // A restart elsewhere can leave the same record, and still counts as news.
    if (behind && record === saved) return
    expect(record).toBe(encodeGame(expected(before)))
    if (!failed) noteSaved(tab)
  }
  function move(tab) {
    const chosen = any([...legalMoves(tab.state().game.position), { from: 0, to: 0 }])
    play(
      tab,
      (state) => state.makeMove(chosen),
      (game) => makeMove(game, chosen),
    )
  }
  function reload(tab, first = tab.options) {
    tab.unmount()
    const next = (tabs[tabs.indexOf(tab)] = open(first, tab.options))
    expectSaved(next.state().game, next.options)
  }
  function withFault(tab, fault) {
    Object.assign(disk, fault)
    failed = false
    if (roll(4)) move(tab)
    else steps.restart(tab)
    Object.assign(disk, { quota: Infinity, denied: false })
    failed = false
    reload(tab)
  }

  const tabs = [open(any(choices)), open(any(choices)), open(any(choices))]
  const steps = {
    move,
    undo: (tab) => play(tab, (state) => state.undo(), undo),
    restart(tab) {
      act(() => tab.state().newGame())
      expect(tab.state().game.position.turn).toBe(0)
      // A full disk may let the old game go, as the player asked, and refuse only the new deal.
      if (!failed || !visitorTo(tab.options).game.moves.length) noteSaved(tab)
    },
    reload,
    lateProps: (tab) =>
      reload(tab, any([{}, { rules: tab.options.rules }, { seed: tab.options.seed }])),
    changeOptions(tab) {
      tab.options = any(choices.filter((choice) => choice !== tab.options))
      tab.rerender(tab.options)
      expectSaved(tab.state().game, tab.options)
    },
    storageEvent() {
      act(() => void window.dispatchEvent(new StorageEvent('storage')))
      for (const tab of tabs) expectSaved(tab.state().game, tab.options)
    },
    full: (tab) => withFault(tab, { quota: disk.used() + any([0, 20, 400]) }),
    denied(tab) {
      steps.storageEvent()
      withFault(tab, { denied: true })
    },
  }
  const names = [...Object.keys(steps), ...Array(7).fill('move')]

  try {
    for (let i = 0; i < STEPS; i++) {
      const [name, tab] = [any(names), any(tabs)]
      vi.stubGlobal('localStorage', tab.storage)
      steps[name](tab)
      counts[name] = (counts[name] ?? 0) + 1
      // A new visitor to any of the games finds it.
      const choice = any(choices)
      const { game, best } = visitorTo(choice)
      expectSaved(game, choice)
      expect(best).toBeGreaterThanOrEqual(bests.get(choice.rules.width) ?? 0)
    }
  } finally {
    cleanup()
    vi.unstubAllGlobals()
  }
}

test('no visit loses a game or a best', { timeout: 60_000 + RUNS * 2000 }, async () => {
  const counts = {}
  const failures = []
  for (let seed = 1; seed <= RUNS; seed++)
    try {
      visit(seed, counts)
      // Until its promises settle, a visit holds megabytes.
      await new Promise((done) => setTimeout(done))
    } catch (error) {
      failures.push(`Seed ${seed}: ${error.stack.split('\n').slice(0, 1)}`)
    }
  if (process.env.MODEL_RUNS) console.info({ runs: RUNS, failed: failures.length, ...counts })
  expect(failures).toEqual([])
})
