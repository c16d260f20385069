import { decodeGame, encodeGame, legalMoves, PASS, seek } from '@lines/core'
import { checkDocument } from '@lines/core/profile'
import { LinesBoard, useLinesState } from '@lines/react'
import { createProfile } from '@lines/react/profile'
import { rankEntries } from '@lines/react/scoreboard'
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { endless, randomGame } from 'lines-testing/games'
import { branchOf, documentOf, resultOf } from '../src/places/gameDocuments.js'
import { click, puzzle, stat } from './board.js'
import { countCalls, fail, openBoard, openProfile } from './browser.js'
import { createServer } from './devices.js'

const short = { rules: { ...endless, turnLimit: 30 }, seed: 1 }
const scored = randomGame(short)
const documentsIn = async (profile) => JSON.parse(await profile.export()).documents
const finish = (board) => scored.moves.slice(board.turn()).forEach(board.makeMove)
const turnOfLastPoints = (game) =>
  game.moves.findIndex((_, turn) => seek(game, turn + 1).position.score === game.position.score) + 1
const turnsOf = (games) => games.map(({ turns }) => turns)

describe('a board with a profile', () => {
  test('draws on a server, and then resumes its game, with its best and its redo', async () => {
    const board = (profile) => (
      <LinesBoard {...puzzle} board={undefined} {...short} profile={profile} />
    )
    const touch = vi.spyOn(window, 'localStorage', 'get')
    expect(renderToString(board(createProfile({ key: 'p' })))).toContain('gridcell')
    expect(touch).not.toHaveBeenCalled()

    const first = await openProfile()
    const played = openBoard({ ...short, profile: first.profile })
    scored.moves.slice(0, 29).forEach(played.makeMove)
    played.undo()
    await first.sync()
    render(board(createProfile({ key: 'p' })), { wrapper: StrictMode })
    await waitFor(() => expect(stat('best')).toBe(String(seek(scored, 29).position.score)))
    fireEvent.click(screen.getByText('Redo'))
    await waitFor(() => expect(played.turn()).toBe(29))
  })

  test('with no key it touches no storage, and another profile is another game', () => {
    const touch = vi.spyOn(window, 'localStorage', 'get')
    const [a, b] = [createProfile(), createProfile()]
    const Count = () => useLinesState(a, ({ unfinished }) => `${unfinished.length} under way`)
    const page = (profile) => <LinesBoard {...puzzle} profile={profile} children={<Count />} />
    const { rerender } = render(page(a))
    click('c2 c1')
    expect(screen.getByText('1 under way')).toBeInTheDocument()
    rerender(page(b))
    expect(stat('score')).toBe('0')
    rerender(page(a))
    expect([stat('score'), touch.mock.calls]).toEqual(['5', []])
  })

  test('a try is a document from its first move on, and modes keep theirs apart', async () => {
    const profile = createProfile()
    const [a, b] = ['a', 'b'].map((mode) => openBoard({ ...short, profile, mode }))
    a.newGame()
    expect(await documentsIn(profile)).toEqual([])
    finish(a)
    expect((await documentsIn(profile)).map((each) => checkDocument(each).ok)).toEqual([true])
    expect([a.state().best, b.state().best, b.turn()]).toEqual([scored.position.score, 0, 0])
  })

  test('there is no cap on games, and each can be resumed or deleted', () => {
    const profile = createProfile()
    const board = openBoard({ rules: endless, profile })
    for (let turns = 1; turns <= 30; turns++) board.play(turns).newGame()
    const { unfinished } = profile.getState()
    expect([unfinished.length, unfinished.every(({ left }) => left)]).toEqual([30, true])
    const chosen = unfinished.find(({ turns }) => turns === 7)
    profile.resume(chosen)
    expect(board.turn()).toBe(7)
    profile.edit(chosen, { deleted: true })
    expect([board.turn(), profile.getState().unfinished.length]).toEqual([0, 29])
  })

  test('a new game stays on the board although an older one is open', () => {
    const profile = createProfile()
    openBoard({ rules: endless, seed: 'older', profile }).play(3)
    openBoard({ rules: endless, seed: 'newer', profile }).play(5).close()
    openBoard({ rules: endless, profile }).newGame()
    expect(openBoard({ rules: endless, profile }).turn()).toBe(0)
  })

  test('a game has one result, which outlives an undo, a lower score and New game', () => {
    const profile = createProfile()
    const board = openBoard({ ...short, profile })
    finish(board)
    profile.edit(profile.getState().results[0], { name: 'a\u202eb\u001b' })
    const { results } = profile.getState()
    expect(results).toMatchObject([{ score: scored.position.score, name: 'ab', assisted: 0 }])
    board.undo()
    board.seek(0)
    board.play(30)
    expect(board.state().game.position.score).toBeLessThan(scored.position.score)
    board.newGame()
    expect(profile.getState().results).toEqual(results)
  })

  describe('a win', () => {
    const goal = { rules: { ...short.rules, goal: { score: scored.position.score } }, seed: 1 }
    const won = scored.moves.slice(0, turnOfLastPoints(scored))

    test.each([true, false])('is listed, and outlives an undo, with ranked: %s', async (ranked) => {
      const profile = createProfile()
      const board = openBoard({ ...goal, profile })
      won.slice(0, -1).forEach(board.makeMove)
      board.state().note({ ranked })
      expect(profile.getState().wins).toEqual([])
      board.makeMove(won.at(-1))
      const { wins, results } = profile.getState()
      expect(wins).toMatchObject([{ turns: won.length, assisted: 0 }])
      expect(results).toEqual(ranked ? wins : [])

      board.undo()
      board.makeMove(won.at(-1))
      board.newGame()
      const other = createProfile()
      await other.import(await profile.export())
      expect([profile.getState().wins, other.getState().wins]).toEqual([wins, wins])
    })

    test('cannot be claimed for a game that was lost', async () => {
      const profile = createProfile()
      finish(openBoard({ ...short, profile }))
      const [lost] = await documentsIn(profile)
      expect([profile.getState().wins, checkDocument(lost).ok]).toEqual([[], true])
      lost.branches[0].result.won = true
      expect(checkDocument(lost).message).toMatch(/does not lead to/)
    })
  })

  test('it knows when a game was last played', () => {
    const profile = createProfile()
    const board = openBoard({ rules: endless, profile })
    expect(profile.getState().playedAt).toBe(0)
    vi.spyOn(Date, 'now').mockReturnValue(5000)
    board.play()
    expect(profile.getState().playedAt).toBe(5000)
  })

  test('a move makes at most 8 calls to storage and a pick none, among 1,000 games too', async () => {
    const { profile } = await openProfile()
    const others = createProfile()
    const filler = openBoard({ rules: endless, profile: others, mode: 'other' })
    for (let i = 0; i < 1000; i++) filler.play().newGame()
    const board = openBoard({ rules: endless, profile })
    const count = countCalls()
    const figures = async () => [
      await count(() => board.play()),
      await count(() => board.pick(legalMoves(board.state().game.position)[0].from)),
    ]
    expect(await figures()).toEqual([6, 0])
    expect((await profile.import(await others.export())).added.game).toBe(1000)
    expect(await figures()).toEqual([6, 0])
  })
})

describe('the result of a day', () => {
  const DAY = '2027-01-31'
  async function tryOn(date, details, turns = 30) {
    vi.setSystemTime(date)
    const profile = createProfile()
    const board = openBoard({ ...short, profile }).play()
    board.note({ day: DAY, ...details })
    board.play(turns - 1).newGame()
    return { profile, board, text: await profile.export() }
  }

  test('on time beats late, then the earlier counts, and the others are kept', async () => {
    const tries = [
      await tryOn(1, { late: true }, 1),
      await tryOn(3, {}, 2),
      await tryOn(2, {}, 3),
      await tryOn(0, { ranked: false }, 30),
    ]
    for (const order of [tries, tries.toReversed()]) {
      const profile = createProfile()
      for (const { text } of order) await profile.import(text)
      expect(turnsOf(profile.getState().results)).toEqual([3])
      expect(await documentsIn(profile)).toHaveLength(4)
    }
  })

  test('giving up is a result, until the game is brought back', async () => {
    const { profile, board } = await tryOn(1, {}, 4)
    expect(profile.getState()).toMatchObject({ results: [{ turns: 4 }], unfinished: [] })
    board.bringBack()
    expect(profile.getState()).toMatchObject({ results: [], unfinished: [{ turns: 4, day: DAY }] })
  })
})

describe('in the browser', () => {
  async function withGame() {
    const opened = await openProfile()
    const board = openBoard({ rules: endless, profile: opened.profile }).play(3)
    await opened.sync()
    return { ...opened, board }
  }
  const reopened = async (options?) => (await openProfile(options)).getState()

  test('local storage holds a move at once, and only until the database has it', async () => {
    const { board, sync } = await withGame()
    expect(localStorage).toHaveLength(0)
    board.play()
    expect(localStorage).toHaveLength(1)
    await sync()
    expect([localStorage.length, turnsOf((await reopened()).unfinished)]).toEqual([0, [4]])
  })

  test.each([
    [
      'local storage is full',
      () => [Storage.prototype, 'setItem', 'QuotaExceededError'],
      'storage-full',
    ],
    [
      'local storage is denied',
      () => [Storage.prototype, 'setItem', 'SecurityError'],
      'storage-denied',
    ],
    [
      'the database is full',
      () => [IDBObjectStore.prototype, 'put', 'QuotaExceededError'],
      'storage-full',
    ],
    [
      'the database fails',
      () => [IDBDatabase.prototype, 'transaction', 'UnknownError'],
      'database-unavailable',
    ],
  ])('if %s, the other place has the move, and the host is told', async (_, fault, code) => {
    const { board, sync, errors, close } = await withGame()
    const spy = fail(...fault())
    board.play()
    await sync()
    for (const stop of [board.close, close, spy.mockRestore]) stop()
    expect([errors[0], turnsOf((await reopened()).unfinished)]).toEqual([code, [4]])
  })

  test('a database that never answers holds up neither the board nor the backup', async () => {
    vi.useFakeTimers()
    vi.spyOn(indexedDB, 'open').mockReturnValue({})
    const profile = createProfile({ key: 'p' })
    const board = openBoard({ rules: endless, profile })
    await vi.advanceTimersByTimeAsync(3000)
    const backup = (board.play(2), profile.export())
    await vi.advanceTimersByTimeAsync(20_000)
    expect(await backup).toContain(encodeGame(board.state().game))
    expect([profile.getState().loaded, localStorage.length]).toEqual(['failed', 1])
  })

  test('a database of a newer version is left alone', async () => {
    await new Promise((done) => (indexedDB.open('lines-profile:p', 2).onsuccess = done))
    expect((await openProfile()).errors).toContain('database-newer')
  })

  test('a database that is deleted during a visit is written again, with a word', async () => {
    const { set, sync, errors } = await withGame()
    await new Promise((done) => (indexedDB.deleteDatabase('lines-profile:p').onsuccess = done))
    set('theme', 'dark')
    await sync()
    await sync()
    expect([errors, turnsOf((await reopened()).unfinished)]).toEqual([['database-lost'], [3]])
  })

  test('at ready it has the ten best results of each set of rules, and not the rest', async () => {
    const games = [30, 31].flatMap((turnLimit) =>
      Array.from({ length: 25 }, (_, seed) =>
        randomGame({ rules: { ...endless, turnLimit }, seed }),
      ),
    )
    const documents = games.map((game, i) => {
      const fields = { writes: { a: 1 }, state: 'left', result: resultOf(game, false), playedAt: i }
      return documentOf(game, branchOf(game, fields), { id: `game/${i}` })
    })
    const first = await openProfile()
    await first.import(JSON.stringify({ format: 'lines-backup', version: 2, documents }))
    const sets = [...new Set(documents.map(({ rules }) => rules))]
    const tops = ({ results }) => sets.map((rules) => rankEntries(results, rules).slice(0, 10))
    first.edit(tops(first.getState())[0][0], { deleted: true })
    await first.sync()

    const profile = createProfile({ key: 'p' })
    const whenReady = new Promise((done) =>
      profile.subscribe((state) => state.ready && done(state)),
    )
    const disconnect = profile.connect()
    const ready = await whenReady
    expect(ready.results).toHaveLength(20)
    expect(tops(ready)).toEqual(tops(first.getState()))
    await waitFor(() => expect(profile.getState().results).toHaveLength(50))
    disconnect()
  })

  test('a damaged row hides no other', async () => {
    await withGame()
    const open = indexedDB.open('lines-profile:p')
    await new Promise((done) => (open.onsuccess = done))
    const rows = open.result.transaction('documents', 'readwrite').objectStore('documents')
    rows.put({ id: 'game/a' })
    rows.put({ id: 'game/b', document: { id: 'game/b', version: 1, branches: 7 }, current: 1 })
    expect(turnsOf((await reopened()).unfinished)).toEqual([3])
  })

  test('clear forgets this device in every tab, and takes the game off its board', async () => {
    const { board, set, clear } = await withGame()
    set('theme', 'dark')
    const other = await openProfile()
    await clear()
    await waitFor(() => expect(other.getState().unfinished).toEqual([]))
    expect([board.turn(), board.state().best, localStorage.length]).toEqual([0, 0, 0])
    expect(await documentsIn((await openProfile()).profile)).toEqual([])
  })

  test('a setting outranks its earlier value although the clock went back, and bad ones are refused', async () => {
    const { set, markPuzzle, earn, getState } = await openProfile()
    set('theme', 'retro')
    vi.setSystemTime(5)
    set('theme', 'dark')
    markPuzzle('order-3', 'hinted')
    earn('cross')
    earn('cross', 9)
    expect(getState()).toMatchObject({
      settings: { theme: 'dark' },
      puzzles: { 'order-3': { hinted: 5 } },
      achievements: { cross: 5 },
    })
    expect(() => set('theme', undefined)).toThrow('value is missing')
  })
})

describe('a backup', () => {
  async function full() {
    const profile = createProfile()
    finish(openBoard({ ...short, profile, mode: 'short' }))
    const timed = openBoard({ rules: { seconds: 60, passing: true }, profile })
    timed.load(randomGame({ rules: { seconds: 60, passing: true } }, 2), { secondsUsed: 12 })
    timed.makeMove(PASS)
    timed.close()
    profile.set('theme', 'dark')
    profile.markPuzzle('order-3', 'solved')
    profile.earn('cross')
    return { profile, text: await profile.export() }
  }
  const counts = { game: 2, best: 0, puzzle: 1, achievement: 1, review: 0, setting: 1, other: 0 }
  const none = { game: 0, best: 0, puzzle: 0, achievement: 0, review: 0, setting: 0, other: 0 }

  test('holds everything, and is counted by kind, once', async () => {
    const { text } = await full()
    const { profile } = await openProfile()
    const reports = await Promise.all([profile.import(text), profile.import(text)])
    expect(reports).toEqual([
      { added: counts, known: none, skipped: [], saved: true },
      { added: none, known: counts, skipped: [], saved: true },
    ])
    const again = (await openProfile()).profile
    expect(await documentsIn(again)).toEqual(JSON.parse(text).documents)
    expect(openBoard({ profile: again }).state().secondsLeft).toBe(48)
  })

  test('carries a rename and a deletion, and an older one undoes neither', async () => {
    const { profile, text: older } = await full()
    profile.edit(profile.getState().results[0], { name: 'New' })
    profile.edit(profile.getState().unfinished[0], { deleted: true })
    const other = createProfile()
    for (const text of [older, await profile.export(), older]) await other.import(text)
    expect(other.getState()).toMatchObject({ results: [{ name: 'New' }], unfinished: [] })
  })

  test("names each item that it skips, with the cause, and keeps a later release's", async () => {
    const { documents } = JSON.parse((await full()).text)
    const game = documents.find(({ mode }) => mode === 'short')
    const later = { id: 'medal/gold', version: 3, shine: [1] }
    const forged = { ...game, branches: [{ ...game.branches[0], score: 9999 }] }
    const profile = createProfile()
    const text = JSON.stringify({
      format: 'lines-backup',
      version: 2,
      documents: [forged, null, later],
      documnets: [],
    })
    expect(await profile.import(text)).toMatchObject({
      added: { ...none, other: 1 },
      skipped: [
        { kind: 'game', name: '#1 short 1', cause: expect.stringContaining('score') },
        { kind: 'other', name: '#2 ', cause: expect.stringContaining('id is missing') },
        { kind: 'other', name: 'documnets' },
      ],
    })
    expect(await documentsIn(profile)).toEqual([later])
  })

  test.each([
    ['with a byte-order mark and CRLF', (text) => `\ufeff\r\n${text.replaceAll('\n', '\r\n')}`],
    ['in a code fence', (text) => `\`\`\`json\n${text}\n\`\`\``],
    [
      'quoted in a reply',
      (text) => `Here it is {sorry}\n${text.replace(/^/gm, '> ')}\nSent from my phone`,
    ],
    ['indented with no-break spaces', (text) => JSON.stringify(JSON.parse(text), null, '\u00a0')],
  ])('reads the same %s', async (_, dress) => {
    expect((await createProfile().import(dress((await full()).text))).added).toEqual(counts)
  })

  test.each([
    ...[
      '',
      'null',
      '[]',
      '{"games":[]}',
      '{"format":"lines-backup","version":2,"documents":[{"id":"a"}',
      undefined,
    ].map((text) => [text, 'not-backup']),
    ['{"format":"lines-backup","version":3}', 'newer-backup'],
  ])('%j is refused as %s', async (text, code) => {
    await expect(createProfile().import(text)).rejects.toMatchObject({ code })
  })

  test('says so if it could not be stored, and lets the page draw while it checks', async () => {
    const { text } = await full()
    const { profile } = await openProfile()
    fail(IDBObjectStore.prototype, 'put', 'QuotaExceededError')
    let now = 0
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 100))
    const onProgress = vi.fn()
    expect(await act(() => profile.import(text, onProgress))).toMatchObject({
      added: counts,
      saved: false,
    })
    expect(new Set(onProgress.mock.calls.flat())).toEqual(new Set([0, 0.2, 0.4, 0.6, 0.8]))
    expect(decodeGame(profile.getState().results[0].record).game.position).toEqual(scored.position)
  })
})

test("each account has its own copy, and a guest's games join one only by an import", async () => {
  const [one, two] = ['one', 'two'].map((account) => createServer({ account }))
  const guest = await openProfile()
  openBoard({ profile: guest.profile }).play(2)
  const first = await openProfile({ remote: one })
  openBoard({ profile: first.profile }).play(1)
  const second = await openProfile({ remote: two })
  expect([second.getState().unfinished, two.documents()]).toEqual([[], []])
  await second.import(await guest.export())
  await Promise.all([first.sync(), second.sync()])
  expect(
    [one, two].map((server) => server.documents().map(({ branches }) => branches[0].turn)),
  ).toEqual([[1], [2]])
  expect(() => createProfile({ remote: { ...one, account: '' } })).toThrow('account')
})

test.each([
  ['stands still', 0],
  ['goes back', -1000],
])('games of all modes are listed in the order of play, though the clock %s', (_, step) => {
  let now = Date.now()
  vi.spyOn(Date, 'now').mockImplementation(() => (now += step))
  const profile = createProfile()
  const listed = () =>
    profile
      .getState()
      .unfinished.map(({ mode }) => mode)
      .join('')
  const [a, b] = [...'abc'].map((mode) => openBoard({ rules: endless, profile, mode }).play(3))
  expect(listed()).toBe('cba')
  a.play()
  b.newGame()
  expect(listed()).toBe('acb')
})

test('a detail that could not be stored is refused, and the game is kept', async () => {
  const { profile } = await openProfile()
  const board = openBoard({ ...short, profile }).play()
  for (const bad of [{ day: 'today' }, { hinted: 1 }, { hintd: true }])
    expect(() => board.note(bad)).toThrow(Object.keys(bad)[0])
  await profile.sync()
  expect(turnsOf((await openProfile()).getState().unfinished)).toEqual([1])
})
