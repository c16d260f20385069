import { once } from 'node:events'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { Agent, get } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { decodeGame, legalMoves } from '@lines/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createApp } from '../server/app.js'
import { openArchive } from '../server/archive.js'
import { dayAt, dayBefore } from '../server/calendar.js'
import { createContest } from '../server/contest.js'

const DAY = '2026-12-25'
const FINISHED = '11111111-1111-4111-8111-111111111111'
const UNDER_WAY = '22222222-2222-4222-8222-222222222222'
const NEW = '33333333-3333-4333-8333-333333333333'

/** A server on a copy of the sample, whose date the test sets. */
async function serve(wrap = (archive) => archive) {
  const folder = mkdtempSync(join(tmpdir(), 'lines-daily-'))
  cpSync(join(import.meta.dirname, 'samples'), folder, { recursive: true })
  const path = join(folder, `${DAY}.json`)
  const paper = { today: DAY, path, stored: () => readFileSync(path, 'utf8'), ask, playOn }
  const contest = createContest(wrap(openArchive(folder)), () => paper.today)
  const server = createApp(contest).listen(0, '127.0.0.1')
  await once(server, 'listening')
  paper.api = `http://127.0.0.1:${server.address().port}/api/`
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => {
    logged.mockRestore()
    server.close()
    rmSync(folder, { recursive: true })
  })

  async function ask(player, path, body?) {
    const response = await fetch(paper.api + path, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', cookie: `player=${player}` },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    })
    return { status: response.status, ...(await response.json()) }
  }
  async function playOn(player, day = DAY) {
    const editions = [await ask(player, `edition/${day}`)]
    while (!editions.at(-1).game.position.over)
      editions.push(await ask(player, `move/${day}`, nextMove(editions.at(-1))))
    return editions
  }
  return paper
}

const nextMove = ({ game }) => ({ turn: game.position.turn, ...legalMoves(game.position)[0] })

test('the sample of version 1 opens whole', async () => {
  const { ask } = await serve()
  expect(await ask(FINISHED, 'edition')).toMatchObject({
    game: { position: { turn: 30, score: 103, outcome: 'turns' } },
    scores: [{ rank: 1, name: 'Finished', score: 103, isYou: true }],
  })
  expect((await ask(UNDER_WAY, 'edition')).game.position).toMatchObject({ turn: 4, over: false })
  expect((await ask(NEW, 'edition')).game).toBeNull()
})

test('a whole game is ranked, and no answer holds a secret', async () => {
  const { ask, playOn, stored } = await serve()
  const editions = [await ask(NEW, 'start', { name: '  <b>Tôi</b>\n👩‍🚀 ' }), ...(await playOn(NEW))]
  const { score } = editions.at(-1).game.position
  expect(editions.at(-1).scores[1]).toEqual({ rank: 2, name: '<b>Tôi</b> 👩‍🚀', score, isYou: true })
  const { seed } = decodeGame(JSON.parse(stored()).start).game.start
  expect(JSON.stringify(editions)).not.toMatch(new RegExp(`${seed}|seed|Stream|L2-|${FINISHED}`))
})

test('a new day has secret chance, and a seed of its own', async () => {
  const paper = await serve()
  const seeds = []
  for (const day of ['2027-01-01', '2027-01-02']) {
    paper.today = day
    const editions = [
      await paper.ask(NEW, 'start', { name: 'a' }),
      ...(await paper.playOn(NEW, day)),
    ]
    const file = JSON.parse(readFileSync(paper.path.replace(DAY, day), 'utf8'))
    const { rules, seed } = decodeGame(file.start).game.start
    expect(rules.secret).toBe(true)
    expect(JSON.stringify(editions)).not.toMatch(new RegExp(`${seed}|seed|Stream|L2-`))
    seeds.push(seed)
  }
  expect(seeds[0]).not.toBe(seeds[1])
})

test.each([
  [400, 'bad-request', /cannot be read/, NEW, 'start', '{"name":'],
  [400, 'bad-request', /"name"/, NEW, 'start', {}],
  [400, 'bad-request', /must be text/, NEW, 'start', { name: 5 }],
  [400, 'bad-request', /needs a letter/, NEW, 'start', { name: ' \u200b ' }],
  [400, 'bad-request', /needs a letter/, NEW, 'start', { name: '\u3164' }],
  [400, 'bad-request', /needs a letter/, NEW, 'start', { name: '\u2800\uffa0' }],
  [400, 'bad-request', /no such day/, NEW, 'edition/2027-02-31', undefined],
  [400, 'bad-request', /no such day/, NEW, 'edition/2027-02-29', undefined],
  [400, 'bad-request', /at most 24/, NEW, 'start', { name: 'a'.repeat(25) }],
  [400, 'bad-request', /control/, NEW, 'start', { name: 'a\u001b[2J' }],
  [400, 'bad-request', /cookie/, '', 'start', { name: 'a' }],
  [400, 'bad-request', /2027-01-31/, NEW, 'edition/..%2Fpackage', undefined],
  [400, 'bad-request', /"to" must/, UNDER_WAY, `move/${DAY}`, { turn: 4, from: 0, to: '1' }],
  [404, 'not-found', /nothing at/, NEW, 'seed', undefined],
  [404, 'no-game', /no game of/, NEW, `move/${DAY}`, { turn: 0, from: 0, to: 1 }],
  [409, 'name-taken', /Choose another/, NEW, 'start', { name: 'FINISHED' }],
  [409, 'name-taken', /Choose another/, NEW, 'start', { name: 'Finished\u200b' }],
  [409, 'name-taken', /Choose another/, NEW, 'start', { name: 'Fin\u00adished' }],
  [409, 'name-taken', /Choose another/, NEW, 'start', { name: 'Under \u200b \uff57ay' }],
  [409, 'already-started', /already/, FINISHED, 'start', { name: 'Again' }],
  [409, 'other-turn', /move 4, .* move 5/, UNDER_WAY, `move/${DAY}`, { turn: 3, from: 0, to: 1 }],
  [413, 'too-large', /1000 bytes/, NEW, 'start', { name: 'a'.repeat(100_000) }],
  [422, 'off-board', /off the board/, UNDER_WAY, `move/${DAY}`, { turn: 4, from: 0, to: 81 }],
  [422, 'game-over', /is over/, FINISHED, `move/${DAY}`, { turn: 30, from: 0, to: 1 }],
])('%i %s says %s, and changes nothing', async (status, code, message, player, path, body) => {
  const { ask, stored } = await serve()
  const before = stored()
  expect(await ask(player, path, body)).toEqual({
    status,
    code,
    message: expect.stringMatching(message),
  })
  expect(stored()).toBe(before)
})

test('a move that is sent twice at once is played once', async () => {
  const { ask } = await serve()
  const move = nextMove(await ask(UNDER_WAY, 'edition'))
  const answers = await Promise.all([1, 2].map(() => ask(UNDER_WAY, `move/${DAY}`, move)))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409])
  expect((await ask(UNDER_WAY, 'edition')).game.position.turn).toBe(5)
})

test('a game goes on past midnight, and counts for its own day', async () => {
  const paper = await serve()
  paper.today = '2026-12-26'
  expect(await paper.ask(FINISHED, 'edition')).toMatchObject({ day: '2026-12-26', game: null })
  expect(await paper.ask(UNDER_WAY, 'edition')).toMatchObject({ day: DAY, today: '2026-12-26' })
  expect((await paper.playOn(UNDER_WAY)).at(-1).scores).toHaveLength(2)
  const next = await paper.ask(UNDER_WAY, 'start', { name: 'Under way' })
  expect(next).toMatchObject({ day: '2026-12-26', scores: [] })
  const opening = decodeGame(JSON.parse(paper.stored()).start).game.position
  expect(next.game.position.board).not.toEqual(opening.board)
})

test('yesterday’s game can be finished after today’s has begun', async () => {
  const paper = await serve()
  paper.today = '2026-12-26'
  await paper.ask(UNDER_WAY, 'start', { name: 'Under way' })
  expect(await paper.ask(UNDER_WAY, 'edition')).toMatchObject({ day: '2026-12-26' })
  expect((await paper.playOn(UNDER_WAY)).at(-1).scores).toHaveLength(2)
})

test('a game closes at its second midnight', async () => {
  const paper = await serve()
  const move = nextMove(await paper.ask(UNDER_WAY, 'edition'))
  paper.today = '2026-12-27'
  expect(await paper.ask(UNDER_WAY, `move/${DAY}`, move)).toMatchObject({ code: 'day-closed' })
})

test('days are those of the newspaper’s time zone', () => {
  const moment = new Date('2026-12-31T23:30Z')
  expect(['Europe/London', 'Europe/Paris'].map((zone) => dayAt(moment, zone))).toEqual([
    '2026-12-31',
    '2027-01-01',
  ])
  expect(dayBefore('2028-03-01')).toBe('2028-02-29')
})

test('a full day takes no more players, and shows its top ten with the reader’s own row', async () => {
  const { ask, path, stored } = await serve()
  const file = JSON.parse(stored())
  for (let i = 2; i < 2000; i++)
    file.entries.push({
      player: `${i}`,
      name: `${i}`,
      record: file.start,
      finalScore: i < 4 ? 900 : 800,
    })
  writeFileSync(path, JSON.stringify(file))
  const { scores } = await ask(FINISHED, 'edition')
  expect(scores.map(({ rank }) => rank)).toEqual([1, 1, 3, 3, 3, 3, 3, 3, 3, 3, 1999])
  expect(await ask(NEW, 'start', { name: 'Late' })).toMatchObject({ code: 'day-full' })
})

test.each([
  ['cut short', (text) => text.slice(0, 100)],
  ['newer', (text) => text.replace('"version": 1', '"version": 2')],
])('a file that is %s is named, and never written over', async (_, damage) => {
  const { ask, path, stored } = await serve()
  const damaged = damage(stored())
  writeFileSync(path, damaged)
  expect(await ask(NEW, 'start', { name: 'a' })).toMatchObject({
    code: 'unreadable-data',
    message: expect.stringContaining(`${DAY}.json`),
  })
  expect(stored()).toBe(damaged)
})

test('a file with a byte-order mark opens', async () => {
  const { ask, path, stored } = await serve()
  writeFileSync(path, `\ufeff${stored()}`)
  expect((await ask(NEW, 'edition')).scores).toMatchObject([{ name: 'Finished' }])
})

test.each([
  ['a stray comma', (text) => text.replace('null', 'null,')],
  ['a broken record', (text) => text.replace('M0sumw8f', '')],
])('%s in yesterday’s file keeps nobody from today', async (_, damage) => {
  const paper = await serve()
  writeFileSync(paper.path, damage(paper.stored()))
  paper.today = '2026-12-26'
  for (const player of [NEW, UNDER_WAY])
    expect(await paper.ask(player, 'edition')).toMatchObject({ status: 200, day: '2026-12-26' })
  expect(await paper.ask(UNDER_WAY, `edition/${DAY}`)).toMatchObject({ code: 'unreadable-data' })
})

test('a request that waits on an open connection is answered, though the server is 7 s behind', async () => {
  const { api } = await serve()
  const agent = new Agent({ keepAlive: true })
  onTestFinished(() => agent.destroy())
  const [first] = await once(get(`${api}edition`, { agent }), 'response')
  await once(first.resume(), 'end')
  await setImmediate()

  const request = get(`${api}edition`, { agent })
  await once(request, 'finish')
  // The server shares this thread, so it stalls too.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 7000)
  const [second] = await once(request, 'response')
  expect([request.reusedSocket, second.statusCode]).toEqual([true, 200])
})

test('a move that cannot be saved is not shown, so it gives no look ahead', async () => {
  // No folder can be made inside a file.
  const { write } = openArchive(join(import.meta.filename, 'data'))
  const { ask } = await serve((archive) => ({ ...archive, write }))
  const before = await ask(UNDER_WAY, 'edition')
  expect(await ask(UNDER_WAY, `move/${DAY}`, nextMove(before))).toEqual({
    status: 500,
    code: 'not-saved',
    message: 'The server could not save that. Try again.',
  })
  expect(await ask(UNDER_WAY, 'edition')).toEqual(before)
})
