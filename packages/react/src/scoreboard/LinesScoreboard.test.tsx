import 'fake-indexeddb/auto'
import { createGame, decodeGame, encodeGame, makeMove, undo } from '@lines/core'
import { act, render, waitFor } from '@testing-library/react'
import { createRef, StrictMode } from 'react'
import { expect, test, vi } from 'vitest'
import { move } from 'lines-testing/games'
import { install, openBoard } from '../../test/browser.js'
import { openDatabase, rowsIn } from '../places/database.js'
import {
  checkEntry,
  createLinesScores,
  entryOf,
  LinesScoreboard,
  LinesScoreTable,
  rankEntries,
} from './index.js'
import ru from './locales/ru.js'

/** A game of one turn that clears a line of 3 to 5 balls, which is also its score. */
function won(length, rules = {}) {
  const row = (text) => text.padEnd(8, '.')
  const board = [row('rr.'.padEnd(length, 'r')), row('..r'), row('b')].join('/')
  const points = { line: 3, perExtra: 1, perExtraSquared: 0 }
  const game = createGame({
    rules: { height: 3, lineLength: 3, turnLimit: 1, points, ...rules },
    seed: 1,
    board,
  })
  return makeMove(game, move(game.position.rules, 'c2-c1'))
}

let keys = 0
const create = (options?) => createLinesScores({ storageKey: `scores ${keys++}`, ...options })
const strictly = (element) => render(element, { wrapper: StrictMode })
const box = () => document.querySelector('.lines-scoreboard')
const rows = (root = document) =>
  [...root.querySelectorAll('tbody tr')].map(
    (row) =>
      [...row.cells]
        .slice(0, 3)
        .map((cell) => cell.textContent)
        .join(' ') + (row.hasAttribute('aria-current') ? '*' : ''),
  )
const expectRows = (expected, root?) => waitFor(() => expect(rows(root)).toEqual(expected))
const stored = () => waitFor(() => expect(localStorage).toHaveLength(0))

test('it lists the best as they are recorded, each player of a seed apart, and names as text', async () => {
  const scores = create()
  strictly(<LinesScoreboard scores={scores} limit={2} />)
  expect(box().dataset.state).toBe('loading')
  await waitFor(() => expect(box().dataset.state).toBe('empty'))
  act(() => {
    scores.record(won(3), { name: 'last' })
    scores.record(won(4))
    scores.record(won(5), { name: '<img src=x>' })
  })
  expect(rows()).toEqual(['1 <img src=x> 5', '2 You 4'])
  await stored()
})

test('a game that is undone and finished again enters once, and can be renamed and deleted', async () => {
  const scores = create()
  const game = won(4)
  const entry = scores.record(game)
  scores.record(makeMove(undo(game), game.moves[0]))
  scores.edit(entry, { name: 'mine' })
  strictly(<LinesScoreboard scores={scores} />)
  await expectRows(['1 mine 4'])
  act(() => scores.edit({ ...entry, editedAt: Date.now() }, { deleted: true }))
  await stored()
  expect(rows()).toEqual([])
})

test('rules never share a list, and the latest are shown unless others are asked for', async () => {
  const scores = create()
  const other = won(5, { colorCount: 5 })
  await scores.addAll([entryOf(won(3), { date: 2 }), entryOf(other, { date: 1 })])
  const { rerender } = strictly(<LinesScoreboard scores={scores} />)
  await expectRows(['1 You 3'])
  rerender(<LinesScoreboard scores={scores} rules={other.position.rules} />)
  await expectRows(['1 You 5'])
  expect((await scores.read({ best: 1 })).entries).toHaveLength(2)
})

test('the game being played stands among the others, and only once when it has entered', async () => {
  const scores = create()
  const game = won(5)
  await scores.addAll([entryOf(won(3))])
  const { rerender } = strictly(
    <LinesScoreboard scores={scores} game={{ ...undo(game), undos: 0 }} />,
  )
  await expectRows(['1 You 3', '– This game 0*'])
  rerender(<LinesScoreboard scores={scores} game={game} />)
  expect(rows()).toEqual(['1 This game 5*', '2 You 3'])
  act(() => void scores.record(game, { name: 'mine' }))
  expect(rows()).toEqual(['1 mine 5*', '2 You 3'])
  const reloaded = decodeGame(encodeGame(game)).game
  rerender(<LinesScoreboard scores={scores} game={reloaded} />)
  expect(rows()).toEqual(['1 mine 5*', '2 You 3'])
  await stored()
})

test('it follows another tab with its key, and no other key', async () => {
  const [here, there, apart] = ['shared', 'shared', 'apart'].map((storageKey) =>
    create({ storageKey }),
  )
  const [seen, unseen] = [here, apart, there].map(
    (scores) => strictly(<LinesScoreboard scores={scores} />).container,
  )
  await waitFor(() => expect(document.querySelectorAll('[data-state=empty]')).toHaveLength(3))
  await act(() => there.addAll([entryOf(won(4))]))
  await expectRows(['1 You 4'], seen)
  await act(() => apart.sync())
  expect(rows(unseen)).toEqual([])
})

test('a game outlives failing storage and a reload, and is sent when the page is online again', async () => {
  const onError = vi.fn()
  const storage = { read: vi.fn(), write: vi.fn() }
  for (const call of Object.values(storage))
    call.mockImplementation(() => {
      throw new Error('Down')
    })
  const entry = create({ storageKey: 'server', storage }).record(won(4))

  strictly(<LinesScoreboard scores={create({ storageKey: 'server', storage, onError })} />)
  await expectRows(['1 You 4'])
  expect(box().dataset.state).toBe('failed')
  expect(onError.mock.lastCall[0]).toMatchObject({
    code: 'scores-unavailable',
    message: 'Error: Down',
  })

  storage.read.mockReturnValue([entry])
  storage.write.mockReset()
  act(() => void dispatchEvent(new Event('online')))
  await waitFor(() => expect(box().dataset.state).toBe('ready'))
  expect(storage.write.mock.calls).toEqual([[[entry]]])
  await stored()
})

test('a full outbox is reported, and the game still reaches storage', async () => {
  const onError = vi.fn()
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
  const entry = create({ storageKey: 'full', onError }).record(won(4))
  expect(onError.mock.calls).toMatchObject([[{ code: 'storage-full' }]])
  await waitFor(async () =>
    expect((await create({ storageKey: 'full' }).read({})).entries).toMatchObject([entry]),
  )
})

test('bad input is refused by name', async () => {
  expect(() => createLinesScores({})).toThrow(/storageKey/)
  expect(() => create().record(won(3), { name: null })).toThrow(/name is wrong/)
  expect(localStorage).toHaveLength(0)
})

test.each([
  [null, /entries must be a list/],
  [[null], /must be an object/],
  [[{ ...entryOf(won(3)), score: '3'.repeat(1e6) }], /^.{0,100}score is wrong.{0,200}$/],
])("bad answer %# from a host's storage is named, and hides no good entry", async (bad, cause) => {
  const good = bad ? [entryOf(won(4))] : []
  const storage = { read: () => bad && [...bad, ...good], write: () => undefined }
  const { entries, error } = await create({ storage }).read({})
  expect([entries, error.cause.name]).toEqual([good, 'RangeError'])
  expect(error.message).toMatch(cause)
})

test('a server can check an entry, and gets only its known fields', () => {
  const entry = entryOf(won(3))
  expect(checkEntry({ ...entry, more: 'x' })).toEqual({ ok: true, entry })
  expect(checkEntry(5)).toMatchObject({ ok: false, code: 'bad-entry' })
})

const many = (count, more = {}) => {
  const entry = entryOf(won(3))
  return Array.from({ length: count }, (_, i) => ({
    ...entry,
    id: `e${i}`,
    name: `n${i}`,
    date: i,
    ...more,
  }))
}

test.each([{}, { rules: won(3).position.rules }])(
  'given %#, it reads only the entries that it shows, however many tie',
  async (props) => {
    const scores = create()
    await scores.addAll(many(300))
    const spies = [
      vi.spyOn(IDBObjectStore.prototype, 'getAll'),
      vi.spyOn(IDBIndex.prototype, 'getAll'),
    ]
    const steps = vi.spyOn(IDBCursor.prototype, 'continue')
    render(<LinesScoreboard scores={scores} limit={2} {...props} />)
    await expectRows(['1 n0 3', '2 n1 3'])
    const lists = spies.flatMap((spy) => spy.mock.results.flatMap(({ value }) => value.result))
    expect(lists.length + steps.mock.calls.length).toBeLessThan(20)
  },
)

test('the next best takes the place of a deleted one, and a waiting entry meets its stored copy', async () => {
  const scores = create()
  const entries = many(4, { day: '2027-01-31' })
  await scores.addAll(entries)
  strictly(<LinesScoreboard scores={scores} limit={1} />)
  await expectRows(['1 n0 3'])
  act(() => scores.edit(entries[0], { deleted: true }))
  await expectRows(['1 n1 3'])
  await stored()
  // A day's first score is final.
  localStorage[`scores ${keys - 1}:result:e3`] = JSON.stringify({ ...entries[3], score: 9 })
  expect(rankEntries((await scores.read({ best: 1 })).entries, entries[0].rules)[0].id).toBe('e1')
})

test('a saved game that is finished again after a reload keeps its one entry', async () => {
  const scores = create()
  const { start, moves } = won(4)
  const options = { ...start, storageKey: 'k', onGameOver: ({ game }) => scores.record(game) }
  openBoard(options).makeMove(moves[0])
  const reloaded = openBoard(options)
  reloaded.undo()
  reloaded.makeMove(moves[0])
  expect((await scores.read({})).entries).toHaveLength(1)
  reloaded.newGame()
  reloaded.makeMove(moves[0])
  expect((await scores.read({})).entries).toHaveLength(2)
})

test("entries move out of an earlier release's database, and a host's own of that name is left alone", async () => {
  const own = { id: 'a row of the host' }
  await install({ database: { games: [own, ...many(600)] } }, 'old')
  expect((await create({ storageKey: 'old' }).read({})).entries).toHaveLength(600)
  expect(await openDatabase('old', 'games').run('readonly', rowsIn)).toEqual([own])
  await create({ storageKey: 'new' }).read({})
  expect((await indexedDB.databases()).map(({ name }) => name)).not.toContain('new')
})

test('the table takes bare entries, a ref, DOM props and a language', () => {
  const ref = createRef()
  const entries = [{ id: 'a', score: 12_000, day: '2020-01-31' }]
  strictly(
    <LinesScoreTable
      entries={entries}
      ref={ref}
      id="mine"
      messages={ru}
      renderAction={({ id }) => id}
    />,
  )
  expect(ref.current).toBe(document.querySelector('#mine[data-state=ready]'))
  expect(ref.current.querySelector('[data-rank="1"]').textContent).toBe('1Вы12\u00a000031.01.20a')
})

test('a name cannot steer the text around it', () => {
  const named = (length, name) => entryOf(won(length), { name })
  strictly(<LinesScoreTable entries={[named(5, 'A\u2069\u202enn\u001b'), named(4, '\u202e')]} />)
  expect(rows()).toEqual(['1 Ann 5', '2 You 4'])
})
