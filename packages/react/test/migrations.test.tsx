// The samples were stored by the released commits. If a test here fails, mend the code, never a sample.
import { decodeGame, encodeGame, formatRules, parseRules, seek } from '@lines/core'
import { readLinesSave } from '@lines/react'
import { createProfile } from '@lines/react/profile'
import { createLinesScores, rankEntries } from '@lines/react/scoreboard'
import { IDBFactory } from 'fake-indexeddb'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { randomGame } from 'lines-testing/games'
import { install, openBoard, openProfile, sample } from './browser.js'
import { createDisk } from './disk.js'

const parsed = (name) => JSON.parse(sample(name))
const inOrder = (list) => list.map((each) => JSON.stringify(each)).sort()
const openDemo = () => openProfile({ key: 'lines' })

describe.each(['board-1', 'board-2'])('%s', (name) => {
  const { localStorage: items, shown } = parsed(name)
  // A game that was only dealt was not saved.
  const turns = shown.games.map(({ turn }) => turn).filter(Boolean)

  function expectAll(storage) {
    function open(options) {
      const { close, state } = openBoard({ ...options, storageKey: 'k', storage })
      return (close(), state())
    }
    expect(open({}).game.position.turn).toBe(shown.games[0].turn)
    for (const { options, turn, score, undos, best, secondsLeft = null } of shown.games)
      expect(open(options)).toMatchObject({
        best,
        secondsLeft,
        game: { undos, position: { turn, score } },
      })
    for (const { options, best } of shown.otherBests ?? []) expect(open(options).best).toBe(best)
  }

  test('opens whole, and its old keys go', () => {
    const disk = createDisk(items)
    expect(readLinesSave('k', disk.tab()).games.map(({ game }) => game.position.turn)).toEqual(
      turns,
    )
    expect(disk.written).toEqual([])
    expectAll(disk.tab())
    expect([...disk.texts.values()].filter((text) => JSON.parse(text).version !== 2)).toEqual([])
  })

  test('loses nothing if it is cut short at any write, and opens on a full disk', () => {
    for (let writes = 0, isCut = true; isCut; writes++) {
      const disk = createDisk(items)
      let left = writes
      const cut =
        (write) =>
        (...given) => {
          if (left-- <= 0) throw new DOMException('No room.', 'QuotaExceededError')
          write(...given)
        }
      const { getItem, setItem, removeItem } = disk.tab()
      const board = openBoard({
        storageKey: 'k',
        storage: { getItem, setItem: cut(setItem), removeItem: cut(removeItem) },
      })
      expect([board.turn(), board.state().best]).toEqual([shown.games[0].turn, shown.games[0].best])
      board.close()
      isCut = left < 0
      expectAll(disk.tab())
      expect(readLinesSave('k', disk.tab()).games).toHaveLength(turns.length)
    }
  })
})

test('what an old tab saves beside a migrated key is merged at the next start, whatever the clock says', () => {
  const disk = createDisk()
  const game = randomGame({ seed: 1 }, 9)
  const save = (turn) =>
    JSON.stringify({ version: 1, game: encodeGame(seek(game, turn)), ranked: true })
  disk.texts.set('k', save(3))
  openBoard({ storageKey: 'k', storage: disk.tab() }).close()
  disk.texts.set('k#2', save(9))
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 60_000)
  onTestFinished(() => clock.mockRestore())
  expect([
    openBoard({ storageKey: 'k', storage: disk.tab() }).turn(),
    disk.texts.has('k#2'),
  ]).toEqual([9, false])
})

test('an embedded scoreboard opens whole', async () => {
  const stored = parsed('scoreboard-2')
  await install(stored, 'my-scores')
  const { entries } = await createLinesScores({ storageKey: 'my-scores' }).read({})
  const listed = ['standard', 'classic'].flatMap((rules) => rankEntries(entries, rules))
  expect(listed.map((entry) => ({ ...entry, assisted: Boolean(entry.assisted) }))).toMatchObject(
    stored.shown,
  )
})

/** Holds a profile against what a release of the demo showed. */
function expectShown(profile, shown, { isInBackup = () => true, hasBests = true } = {}) {
  const { results, settings, puzzles, achievements, unfinished } = profile.getState()
  const scores = results.filter(({ score, deleted }) => score && !deleted)
  expect(
    inOrder(
      scores.map(({ rules, name, score, day, assisted }) => ({
        rules,
        name,
        score,
        day,
        assisted: Boolean(assisted),
      })),
    ),
  ).toEqual(inOrder(shown.scores))
  expect(settings).toMatchObject(shown.settings)
  expect(Object.keys(achievements).sort()).toEqual(shown.achievements.toSorted())
  for (const [name, mark] of Object.entries(shown.puzzles)) expect(puzzles[name][mark]).toBeTruthy()

  const playing = shown.playing.filter(({ over, address }) => !over && isInBackup(address))
  const boardOf = ({ record, turns }) => seek(decodeGame(record).game, turns).position.board.join()
  expect(unfinished.map(boardOf).sort()).toEqual(playing.map(({ board }) => board).sort())
  for (const { address, board, best, secondsLeft = null } of playing) {
    const saved = unfinished.find((game) => boardOf(game) === board)
    const [kind] = address.split('/')
    expect(saved.mode.split('/')[0]).toBe(kind)
    if (kind === 'practice') expect(saved.mode).toBe(address)
    const options = {
      rules: parseRules(saved.rules).rules,
      seed: saved.day && saved.seed,
      board: saved.board,
    }
    const resumed = openBoard({ ...options, profile, mode: saved.mode })
    expect(resumed.state()).toMatchObject({
      secondsLeft,
      game: { position: { turn: saved.turns } },
    })
    if (hasBests && !/daily|challenge|practice|puzzle/.test(kind))
      expect(resumed.state().best).toBe(best)
    resumed.close()
  }
}

describe.each([1, 2])('the demo of release %i', (release) => {
  const stored = parsed(`demo-${release}`)
  const { shown } = stored

  test('opens whole, and its old keys and rows go', async () => {
    await install(stored)
    const first = await openDemo()
    expectShown(first.profile, shown)
    await first.sync()
    expect([first.errors, Object.keys(localStorage)]).toEqual([[], []])
    expect((await createLinesScores({ storageKey: 'lines' }).read({})).entries).toEqual([])
    expectShown((await openDemo()).profile, shown)
  })

  test('loses nothing if it is cut short at any write, and finishes at the next start', async () => {
    for (let writes = 0, isCut = true; isCut; writes++) {
      localStorage.clear()
      globalThis.indexedDB = new IDBFactory()
      await install(stored)
      let left = writes
      // A transaction lands whole or not at all, so it counts as one write.
      const writers = [
        [Storage, 'setItem'],
        [Storage, 'removeItem'],
        [IDBDatabase, 'transaction'],
      ]
      for (const [{ prototype }, name] of writers) {
        const write = prototype[name]
        vi.spyOn(prototype, name).mockImplementation(function (...given) {
          if (left-- <= 0) throw new DOMException('Gone.', 'UnknownError')
          return write.apply(this, given)
        })
      }
      await createProfile({ key: 'lines' }).sync()
      isCut = left < 0
      vi.restoreAllMocks()
      const next = createProfile({ key: 'lines' })
      await next.sync()
      expect(Object.keys(localStorage).filter((key) => key.startsWith('lines:'))).toEqual([])
      expectShown(next, shown)
      await next.sync()
    }
  })

  test('its backup opens whole, and adds no game to the browser that made it', async () => {
    const text = sample(`backup-${release}`)
    const profile = createProfile()
    const { added, skipped } = await profile.import(text)
    expect(skipped).toEqual([])
    expectShown(profile, shown, {
      isInBackup: (address) => !/^(practice|puzzle)/.test(address),
      hasBests: release > 1,
    })
    const again = await profile.import(text)
    expect([again.known, Math.max(...Object.values(again.added))]).toEqual([added, 0])

    await install(stored)
    const own = (await openDemo()).profile
    expect((await own.import(text)).added.game).toBe(0)
    expectShown(own, shown)
  })
})

test('the smaller samples of version 1 open', async () => {
  await install({
    localStorage: { ...parsed('local-storage-1'), ...parsed('local-storage-1-progress') },
    database: parsed('database-1'),
  })
  const { getState, bestOf, errors } = await openDemo()
  expect(getState()).toMatchObject({
    settings: { theme: 'retro' },
    achievements: { cross: 1798761600000 },
    unfinished: [{ mode: 'standard', score: 23 }],
  })
  expect(getState().results.filter(({ deleted }) => !deleted)).toMatchObject([
    { score: 15, day: '2026-11-10' },
  ])
  expect([bestOf({ mode: 'classic', rules: 'classic' }), errors]).toEqual([35, []])
  expect((await createProfile().import(sample('backup-1-games'))).added.game).toBe(3)
  expect((await createProfile().import(sample('backup-1-progress'))).added).toMatchObject({
    game: 2,
    best: 1,
    puzzle: 3,
    achievement: 1,
  })
})

test('old data that cannot be read is reported, and kept in the profile', async () => {
  await install({
    localStorage: { 'lines:game:classic': '{"version":1,"ga' },
    database: { games: [{ id: 'odd', score: 9 }] },
  })
  const opened = await openDemo()
  expect([opened.errors, Object.keys(localStorage)]).toEqual([['bad-document'], []])
  expect(JSON.parse(await opened.export()).documents).toMatchObject([
    { keys: { 'lines:game:classic': '{"version":1,"ga' }, rows: [{ id: 'odd' }] },
  ])
})

test("no other key or account takes the demo's old data", async () => {
  await install(parsed('demo-1'))
  const before = localStorage.length
  const remote = { account: 'a', pull: async () => ({ documents: [] }), push: async () => {} }
  for (const options of [{ key: 'other' }, { key: 'lines', remote }])
    expect((await openProfile(options)).getState().results).toEqual([])
  expect(localStorage).toHaveLength(before)
})

describe('a backup of version 1', () => {
  const game = randomGame({ seed: 'daily 2027-01-31' })
  const item = { record: encodeGame(game), date: 5 }
  const backupOf = (parts) =>
    JSON.stringify({ format: 'lines-backup', version: 1, games: [], ...parts })
  async function imported(...backups) {
    const profile = createProfile()
    let report
    for (const parts of backups) report = await profile.import(backupOf(parts))
    return { ...report, ...profile.getState() }
  }

  test('takes the score and the mark from the record, and mends a date in seconds', async () => {
    const games = [
      { record: encodeGame({ ...game, undos: 2 }), date: 1_796_126_400, score: 9999, assisted: 0 },
    ]
    expect((await imported({ games })).results).toMatchObject([
      {
        score: game.position.score,
        assisted: 1,
        date: 1_796_126_400_000,
        rules: formatRules(game.start.rules),
      },
    ])
  })

  test.each([
    [null, 'must be text'],
    [{ ...item, record: item.record.slice(0, -3) }, 'cut short'],
    [{ ...item, record: encodeGame(seek(game, 3)) }, 'not finished'],
    [{ ...item, date: 'today' }, 'playedAt'],
    [{ ...item, date: 9e15 }, 'playedAt'],
    [{ ...item, name: {} }, 'name'],
    [{ ...item, day: '2026-12-25' }, 'day'],
  ])('skips bad game %#, and names it', async (bad, cause) => {
    expect((await imported({ games: [item, bad] })).skipped).toEqual([
      {
        kind: 'game',
        name: expect.stringContaining('games #2'),
        cause: expect.stringContaining(cause),
      },
    ])
  })

  test('names a part that is misspelt', async () => {
    const { skipped } = await imported({ playng: [], bets: [], progress: { puzles: {} } })
    expect(skipped.map(({ name }) => name)).toEqual(['playng', 'bets', 'progress.puzles'])
  })

  test('a day that was played on time replaces a late try', async () => {
    const late = { ...item, record: encodeGame(seek(game, 1)), day: '2027-01-31', late: true }
    const { results } = await imported(
      { games: [late] },
      { games: [{ ...item, date: 9, day: late.day }] },
    )
    expect(results.map(({ turns, late }) => [turns, late])).toEqual([
      [game.position.turn, undefined],
    ])
  })

  test('does not reopen a game that has finished since, in either order', async () => {
    const backups = [
      { games: [item] },
      { playing: [{ mode: 'standard', record: encodeGame(seek(game, 9)) }] },
    ]
    for (const order of [backups, backups.toReversed()])
      expect(await imported(...order)).toMatchObject({ results: [{}], unfinished: [] })
  })

  test('never replaces a setting that was changed', async () => {
    const profile = createProfile()
    profile.set('theme', 'dark')
    await profile.import(backupOf({ settings: { theme: 'retro', speed: 2 } }))
    expect(profile.getState().settings).toEqual({ theme: 'dark', speed: 2 })
  })
})
