import { legalMoves, parseGame } from '@lines/core'
import * as documents from '@lines/core/profile'
import * as lines from '@lines/react'
import { createProfile } from '@lines/react/profile'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import * as jsx from 'react/jsx-runtime'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { blocksOf } from 'lines-testing/docs'
import { run } from 'lines-testing/examples'
import { endless } from 'lines-testing/games'
import { branchOf, documentOf } from '../src/places/gameDocuments.js'
import { formatBackup } from '../src/profile/backup.js'
import { createServer, createWorld, settle } from './devices.js'

let world
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] })
  world = createWorld()
})
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000)
const pushed = (server) =>
  server.requests.flatMap(({ push }) => (push ? [push.map(({ id }) => id)] : []))

async function open(remote, device = world.createDevice()) {
  const tab = device.openTab(remote)
  const store = lines.createLinesStore({ rules: endless, profile: tab.profile })
  tab.stops.push(store.connect())
  onTestFinished(tab.close)
  await settle()
  const state = store.getState
  return Object.assign(tab, {
    state,
    status: () => tab.profile.getState().status,
    move: (which = 0) => state().makeMove(legalMoves(state().game.position)[which]),
  })
}

test('a game follows the player to another device, with no call from the host', async () => {
  const server = createServer()
  const [here, there] = [await open(server), await open(server)]
  here.move()
  expect(here.status()).toBe('saving')
  await wait(40)
  expect([here.status(), there.state().game.position]).toEqual([
    'saved',
    here.state().game.position,
  ])
})

test('played on apart, the line played last resumes on both, and both are listed', async () => {
  const server = createServer()
  const [here, there] = [await open(server), await open(server)]
  here.move()
  for (const tab of [here, there]) await tab.profile.sync()
  here.move(1)
  here.move(1)
  vi.setSystemTime(Date.now() + 1000)
  there.move(2)
  const last = there.state().game.position
  for (const tab of [here, there, here]) await tab.profile.sync()
  for (const tab of [here, there]) {
    expect(tab.state().game.position).toEqual(last)
    expect(tab.profile.getState().unfinished.map(({ turns }) => turns)).toEqual([2, 3])
  }
})

test('a move that the server lost to another device is sent again, by a tab that never saw it', async () => {
  const [server, device] = [createServer(), world.createDevice()]
  const playing = await open(server, device)
  playing.move()
  await playing.profile.sync()
  const [idle, earlier] = [await open(server, device), server.documents()]
  await idle.profile.sync()
  playing.move()
  await playing.profile.sync()
  playing.close()
  await server.push(earlier)
  await idle.profile.sync()
  expect(server.documents().map(({ branches }) => branches[0].turn)).toEqual([2])
})

test('a move is sent even if its tab closes, and only another tab gets it into the database', async () => {
  const [server, device] = [createServer(), world.createDevice()]
  const [playing, idle, there] = [
    await open(server, device),
    await open(server, device),
    await open(server),
  ]
  there.move()
  device.database = 'full'
  for (const tab of [there, playing, idle]) await tab.profile.sync()
  playing.move()
  playing.close()
  idle.hear()
  device.database = 'fine'
  await idle.profile.sync()
  expect(server.documents().map(({ branches }) => branches[0].turn)).toEqual([2])
})

test('the sync after a move sends that game alone, and a new visit pulls only the news', async () => {
  const server = createServer({ pageSize: 100 })
  const first = await open(server)
  for (let i = 0; i < 30; i++) {
    first.move()
    first.state().newGame()
  }
  await first.profile.sync()
  first.profile.set('theme', 'dark')
  await first.profile.sync()
  first.close()
  server.requests.length = 0
  const second = await open(server, first.device)
  second.move()
  await wait(60)
  expect(pushed(server)).toEqual([[second.state().details.id]])
  expect(Number(server.requests[0].pull)).toBeGreaterThanOrEqual(30)
})

test('quick play makes at most one request in two seconds', async () => {
  const server = createServer()
  const tab = await open(server)
  for (let i = 0; i < 100; i++) await (tab.move(), wait(0.3))
  await wait(10)
  const gaps = server.requests.slice(1).map(({ at }, i) => at - server.requests[i].at)
  expect([Math.min(...gaps), server.documents()[0].branches[0].turn]).toEqual([2000, 100])
})

test.each([
  ['offline', () => Promise.reject(new TypeError('Failed to fetch')), 'Failed to fetch'],
  ['offline', () => new Promise(() => {}), 'No answer.'],
  ['refused', () => Promise.reject(new Error('Sign in again.')), 'Sign in again.'],
  ['refused', async () => ({}), 'pull must give { documents, cursor }.'],
])(
  'a remote that is %s stops no play, and is asked ever less often',
  async (status, answer, cause) => {
    const server = createServer()
    const times = []
    let isDown = true
    const tab = await open({
      ...server,
      pull: (cursor) => (isDown ? (times.push(performance.now()), answer()) : server.pull(cursor)),
    })
    for (let i = 0; i < 20; i++) await (tab.move(), wait(10))
    expect(tab.profile.getState()).toMatchObject({ status, cause })
    const gaps = times.slice(1).map((time, i) => time - times[i])
    expect(gaps.length > 2 && gaps.every((gap, i) => !i || gap > gaps[i - 1])).toBe(true)

    isDown = false
    await wait(31)
    window.dispatchEvent(new Event('online'))
    await wait(5)
    expect([tab.status(), server.documents()[0].branches[0].turn]).toEqual(['saved', 20])
  },
)

test('one document that is refused holds up no other', async () => {
  const server = createServer()
  const push = (documents) =>
    documents.some(({ id }) => id === 'setting/3')
      ? Promise.reject(new Error('Too large.'))
      : server.push(documents)
  const tab = await open({ ...server, push })
  for (let i = 0; i < 10; i++) tab.profile.set(String(i), i)
  await wait(200)
  expect([tab.status(), server.documents().length]).toEqual(['refused', 9])
})

test('a bad document is reported and set aside, and a good copy takes its place', async () => {
  const server = createServer()
  const tab = await open(server)
  tab.move()
  await tab.profile.sync()
  const [good] = server.documents()
  const later = { id: 'medal/gold', version: 7 }
  await server.push([{ ...good, branches: 'none' }, { id: 'setting/a', version: 1 }, later])
  await tab.profile.sync()
  expect(tab.errors).toMatchObject([
    { code: 'bad-document', message: expect.stringContaining('branches'), cause: { id: good.id } },
    { code: 'bad-document', cause: { id: 'setting/a' } },
  ])
  expect(JSON.parse(await tab.profile.export()).documents).toEqual([good, later])
  expect(server.documents().at(-1)).toEqual(good)
})

test.each([
  ['gives all, and no cursor', (all) => ({ documents: all })],
  [
    'gives all, and a new cursor each time',
    (all) => ({ documents: all, cursor: String(Math.random()) }),
  ],
  [
    'gives a cursor only while more pages follow',
    (all, at = 0) => ({
      documents: all.slice(+at, +at + 2),
      cursor: +at + 2 < all.length ? String(+at + 2) : undefined,
    }),
  ],
])('a remote that %s is followed too', async (_, page) => {
  const server = createServer()
  const remote = {
    ...server,
    pull: async (cursor) =>
      page(
        server.documents().sort((a, b) => a.id.localeCompare(b.id)),
        cursor,
      ),
  }
  const [a, b] = [createProfile({ remote }), createProfile({ remote })]
  for (const value of [1, 2]) {
    for (const name of 'abcde') a.set(name, value)
    await a.sync()
    await b.sync()
    expect(Object.values(b.getState().settings)).toEqual(Array(5).fill(value))
  }
})

test('batches keep within the limits', async () => {
  const server = createServer({ pageSize: 2000 })
  const profile = createProfile({ remote: server })
  for (let i = 0; i < 3; i++) profile.set(`large ${i}`, 'x'.repeat(1_500_000))
  for (let i = 0; i < 700; i++) profile.earn(String(i))
  await profile.sync()
  const batches = server.requests.flatMap(({ push }) => (push ? [push] : []))
  expect(batches.map(({ length }) => length)).toEqual([2, documents.documentLimits.batchCount, 201])
  for (const batch of batches)
    expect(JSON.stringify(batch).length).toBeLessThan(documents.documentLimits.batchLength)
})

test('a batch holds no more games than a server replays', async () => {
  const server = createServer()
  const profile = createProfile({ remote: server })
  const rules = 'width=26 height=26 passing=true spawn=0 opening=100'
  const { game } = parseGame(`lines 2\nrules: ${rules}\nseed: 1\nmoves:${' pass'.repeat(8000)}\n`)
  const games = [...'abc'].map((name) =>
    documentOf(game, branchOf(game, { writes: {} }), { id: `game/${name}` }),
  )
  await profile.import(formatBackup(games))
  await profile.sync()
  expect(pushed(server)).toEqual([['game/a', 'game/b'], ['game/c']])
})

test.each([null, { documents: 5 }, { documents: [], cursor: {} }])(
  'a pull that gives %j is a refusal, with its cause',
  async (page) => {
    const profile = createProfile({ remote: { ...createServer(), pull: async () => page } })
    await profile.sync()
    expect(profile.getState()).toMatchObject({
      status: 'refused',
      cause: expect.stringMatching(/^pull must give/),
    })
  },
)

test('an edit that no later one can outrank leaves the games readable', async () => {
  const server = createServer()
  const tab = await open(server)
  tab.move()
  await tab.profile.sync()
  const [game] = server.documents()
  await server.push([
    { ...game, branches: [{ ...game.branches[0], editedAt: documents.LAST_ORDER }] },
  ])
  await tab.profile.sync()
  tab.move()
  await tab.profile.sync()
  expect(documents.checkDocuments(server.documents())).toMatchObject({
    documents: [{ branches: [{ turn: 2 }] }],
  })
})

test('nothing is left running once it is disconnected', async () => {
  const tab = await open({
    ...createServer(),
    push: () => Promise.reject(new TypeError('Offline')),
  })
  tab.move()
  await wait(10)
  tab.close()
  await wait(3)
  expect(vi.getTimerCount()).toBe(0)
})

test('the examples in docs/profile.md draw on a server, and sync through its server', async () => {
  const modules = {
    ...{ '@lines/core/profile': documents, '@lines/react': lines, 'react/jsx-runtime': jsx },
    '@lines/react/profile': { createProfile },
  }
  for (const code of blocksOf('docs/profile.md', 'tsx'))
    expect(renderToString(createElement(run(code, modules).Game))).toContain('role="gridcell"')
  const remote = { account: 'a', ...run(blocksOf('docs/profile.md', 'ts')[0], modules) }
  const [here, there] = [createProfile({ remote }), createProfile({ remote })]
  here.earn('cross', 5)
  await here.sync()
  await there.sync()
  expect(there.getState().achievements).toEqual({ cross: 5 })
})
