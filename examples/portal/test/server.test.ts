import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { createGame, encodeGame } from '@lines/core'
import { documentLimits } from '@lines/core/profile'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createApp } from '../server/app.js'
import { openDatabase } from '../server/database.js'
import { pull, push } from '../server/documents.js'

const PASSWORD = 'five in a café'

// Not `DATABASE_URL`, which may name a database of real accounts.
const { TEST_DATABASE_URL } = process.env
let database
beforeAll(async () => void (database = await openDatabase(TEST_DATABASE_URL)), 120_000)
afterAll(() => database.close())

const newName = () => `Player ${randomUUID().slice(0, 8)}`
const setting = (name, value = 1, editedAt = 1) => ({
  ...{ id: `setting/${name}`, version: 1 },
  ...{ value, editedAt },
})
const puzzle = (marks) => ({ id: 'puzzle/a', version: 1, marks })
const record = encodeGame(createGame({ rules: 'standard', seed: '1' }))
const times = { secondsUsed: 0, playedAt: 0, editedAt: 0 }
const game = (branch?) => ({
  ...{ id: 'game/a', version: 1, mode: '', rules: 'standard', seed: '1', best: 0 },
  ...{ ranked: true, hinted: false, name: '', namedAt: 0 },
  branches: [
    { writes: {}, record, turn: 0, score: 0, over: false, state: 'open', ...times, ...branch },
  ],
})

/** A browser, with its cookie, on a server of its own. */
async function visit(using = database) {
  const server = createApp(using).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  const browser = { cookie: '', setCookie: '', ask }

  async function ask(method, path, body?, headers?) {
    const response = await fetch(`http://127.0.0.1:${server.address().port}/api/${path}`, {
      method,
      headers: { 'content-type': 'application/json', cookie: browser.cookie, ...headers },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    })
    browser.setCookie = response.headers.get('set-cookie') ?? browser.setCookie
    browser.cookie = browser.setCookie.split(';')[0]
    return { status: response.status, ...(await response.json()) }
  }
  return browser
}

async function signUp(name = newName()) {
  const browser = await visit()
  const { account } = await browser.ask('POST', 'accounts', { name, password: PASSWORD })
  const path = `accounts/${account.id}/documents`
  return Object.assign(browser, {
    ...{ account, path },
    push: (documents) => browser.ask('POST', path, documents),
    pull: (after = '0') => browser.ask('GET', `${path}?after=${after}`),
  })
}

describe('accounts', () => {
  test('a person signs up, signs in elsewhere, and signs out of one browser', async () => {
    const name = `<b>Ô ${newName()}`
    const [first, second] = [await signUp(` ${name}\n`), await visit()]
    const { account } = first
    expect(account).toEqual({ id: expect.any(String), name })
    const typed = { name: name.toUpperCase(), password: PASSWORD.normalize('NFD') }
    expect(await second.ask('POST', 'session', typed)).toEqual({ status: 200, account })

    const { cookie } = first
    await first.ask('DELETE', 'session')
    expect((await first.ask('GET', 'session', undefined, { cookie })).account).toBeNull()
    expect((await second.ask('GET', 'session')).account).toEqual(account)
  })

  test('a taken name, a wrong password and an unknown name sign no one in', async () => {
    const { name } = (await signUp()).account
    const { ask } = await visit()
    const answers = [
      await ask('POST', 'accounts', { name: name.toUpperCase(), password: 'another one' }),
      await ask('POST', 'session', { name, password: 'another one' }),
      await ask('POST', 'session', { name: newName(), password: PASSWORD }),
    ]
    expect(answers.map(({ status }) => status)).toEqual([409, 401, 401])
    expect((await ask('GET', 'session')).account).toBeNull()
  })

  test.each([
    [{ name: 'a', password: 'short' }, 'at least 8'],
    [{ name: 'a', password: 'p'.repeat(201) }, 'at most 200'],
    [{ name: ' ', password: PASSWORD }, 'needs a letter'],
    [{ name: 'a\0', password: PASSWORD }, 'control characters'],
    [{ name: 'a'.repeat(25), password: PASSWORD }, 'at most 24'],
    [{ name: 'a' }, '"password"'],
    ['{', 'cannot be read'],
  ])('bad credentials %# are refused with their cause', async (body, cause) => {
    const answer = await (await visit()).ask('POST', 'accounts', body)
    expect(answer).toMatchObject({ status: 400, message: expect.stringContaining(cause) })
  })

  test('the database holds salted hashes, and no password or token', async () => {
    const [one, two] = [await signUp(), await signUp()]
    const { rows } = await database.query(
      `select *, encode(token_hash, 'escape') as token
       from accounts join sessions on account = id where id in ($1, $2)`,
      [one.account.id, two.account.id],
    )
    const keys = rows.map((row) => /^scrypt:32768,8,3:\w{32}:(\w{64})$/.exec(row.password_hash)[1])
    expect(new Set(keys).size).toBe(2)
    for (const secret of [PASSWORD, one.cookie.split('=')[1]])
      expect(JSON.stringify(rows)).not.toContain(secret)
  })

  test('the cookie is hidden from scripts, secure behind TLS, and expires', async () => {
    const browser = await signUp()
    const { name, id } = browser.account
    const { cookie } = browser
    const overTls = { 'x-forwarded-proto': 'https' }
    await browser.ask('POST', 'session', { name, password: PASSWORD }, overTls)
    expect(browser.setCookie).toMatch(/HttpOnly; Secure; SameSite=Lax/)
    expect((await browser.ask('GET', 'session', undefined, { cookie })).account).toBeNull()
    await database.query(`update sessions set expires = '2000-01-01' where account = $1`, [id])
    expect(await browser.pull()).toMatchObject({ status: 401, code: 'signed-out' })
  })

  test('the 21st try in a minute must wait', async () => {
    const { ask } = await visit()
    const tryOnce = () => ask('POST', 'session', { name: newName(), password: PASSWORD })
    for (let tries = 0; tries < 20; tries++) expect((await tryOnce()).status).toBe(401)
    expect(await tryOnce()).toMatchObject({ status: 429, code: 'too-many-tries' })
  })
})

describe('documents', () => {
  test('no one reads or writes those of another account', async () => {
    const [owner, other, guest] = [await signUp(), await signUp(), await visit()]
    await owner.push([setting('theme', 'dark')])
    for (const [{ ask }, status] of [
      [other, 403],
      [guest, 401],
    ]) {
      const refusal = { status, code: expect.any(String), message: expect.any(String) }
      expect(await ask('GET', owner.path)).toEqual(refusal)
      expect(await ask('POST', owner.path, [setting('theme', 'retro', 9)])).toEqual(refusal)
    }
    expect((await other.pull()).documents).toEqual([])
    await other.push([setting('theme', 'light', 9)])
    expect((await owner.pull()).documents).toEqual([setting('theme', 'dark')])
  })

  test('copies merge, and only news moves the cursor', async () => {
    const { push, pull } = await signUp()
    await push([puzzle({ seen: 1 }), setting('a')])
    const first = await pull()
    await push([puzzle({ solved: 2 }), setting('a')])
    const { documents, cursor } = await pull(first.cursor)
    expect(documents).toEqual([puzzle({ seen: 1, solved: 2 })])
    expect(await pull(cursor)).toEqual({ status: 200, documents: [], cursor })
  })

  test('any text, the longest id and an unknown kind come back as they went', async () => {
    const { push, pull } = await signUp()
    const letters = Array.from({ length: documentLimits.idLength }, (_, i) => 0x4e00 + i * 17)
    const documents = [
      setting(`'); --`, '\0 \ud800 <b> \\'),
      { id: String.fromCharCode(...letters), version: 7 },
    ]
    await push(documents)
    expect((await pull()).documents).toEqual(documents)
  })

  test('a false score is refused, and nothing of its push is stored', async () => {
    const { push, pull } = await signUp()
    expect(await push([setting('a'), game({ score: 500 })])).toEqual({
      ...{ status: 422, code: 'bad-document' },
      message: expect.stringMatching(/^Document 2 is refused. .*score/),
    })
    expect((await pull()).documents).toEqual([])
    expect((await push([game()])).status).toBe(200)
  })

  test('the largest push is taken, and anything larger is refused with its limit', async () => {
    const { push } = await signUp()
    const large = (name, spare) => setting(name, '線'.repeat(documentLimits.length - spare))
    expect((await push([large('a', 100), large('b', 100)])).status).toBe(200)
    expect(await push([large('c', 0)])).toEqual({
      ...{ status: 413, code: 'too-large' },
      message: 'Document 1 is refused. The document is over 2000000 characters of JSON.',
    })
    expect(await push([large('a', 9), large('b', 9), large('c', 9)])).toEqual({
      ...{ status: 413, code: 'too-large' },
      message: 'This request may have at most 12000000 bytes.',
    })
    expect((await push(Array(501).fill(setting('d')))).message).toContain('at most 500')
  })

  test('a push that passes the account’s room is refused, and is rolled back', async () => {
    const { id } = (await signUp()).account
    const large = (name) => setting(name, 'x'.repeat(4000))
    await push(database, id, [large('a')], 10_000)
    const { cursor } = await pull(database, id, '0')
    await expect(push(database, id, [large('b'), large('c')], 10_000)).rejects.toMatchObject({
      status: 413,
      message: 'An account may hold at most 10000 bytes.',
    })
    expect((await pull(database, id, cursor)).documents).toEqual([])
  })

  test('a small push cannot have a large document merged again and again', async () => {
    const { push } = await signUp()
    await push([puzzle({ ['a'.repeat(1_900_000)]: 1 })])
    expect(await push(Array.from({ length: 20 }, (_, i) => puzzle({ [i]: 1 })))).toMatchObject({
      status: 413,
      message: expect.stringContaining('Send fewer at once.'),
    })
    expect((await push([puzzle({ solved: 1 })])).status).toBe(200)
  })

  test('the games of a push share one limit on what is replayed', async () => {
    const { push } = await signUp()
    const long = game({ record: 'L1-'.padEnd(documentLimits.replayLength * 0.6, 'a') })
    expect(await push([long, long])).toMatchObject({
      status: 413,
      message: expect.stringContaining('to replay'),
    })
  })

  test.each([
    ['nested lists', '['.repeat(1_900_000) + ']'.repeat(1_900_000), 413, 'objects and lists'],
    ['empty objects', `[[${'{},'.repeat(1_000_000)}{}]]`, 413, 'objects and lists'],
    ['numbers', `[[${'0,'.repeat(5_000_000)}0]]`, 413, 'at most 4000000 characters'],
    ['half a list', '[{', 400, 'cannot be read'],
    ['nothing', '', 400, 'cannot be read'],
    ['null', 'null', 400, 'a JSON list'],
    ['a list of null', '[null]', 422, 'Document 1 is refused.'],
  ])('a body of %s is refused with its cause', async (_, body, status, cause) => {
    const { push } = await signUp()
    expect(await push(body)).toMatchObject({ status, message: expect.stringContaining(cause) })
  })

  test('a push that is not marked as JSON, as another site’s form would send it, is refused', async () => {
    const { ask, path } = await signUp()
    const answer = await ask('POST', path, [setting('a')], { 'content-type': 'text/plain' })
    expect(answer.status).toBe(400)
  })

  test('an account’s 121st push in a minute must wait, and no other account’s', async () => {
    const [{ ask, push }, other] = [await signUp(), await signUp()]
    for (let pushes = 0; pushes < 120; pushes++) expect((await push([])).status).toBe(200)
    expect(await push([])).toMatchObject({ status: 429, code: 'too-many-tries' })
    expect((await ask('POST', other.path, [], { cookie: other.cookie })).status).toBe(200)
  })

  test('a bad cursor or list is refused with its cause', async () => {
    const { push, pull } = await signUp()
    for (const cursor of ['-1', 'x', '9'.repeat(19), '1&after=2'])
      expect((await pull(cursor)).message).toContain('"after" must be')
    expect((await push({})).message).toBe('Send a JSON list of documents.')
  })

  test('a page ends at 200 documents, or once it passes 2 MB', async () => {
    const { push, pull } = await signUp()
    await push(Array.from({ length: 200 }, (_, i) => setting(i)))
    await push(['a', 'b', 'c'].map((name) => setting(name, 'x'.repeat(1_200_000))))
    const sizes = []
    for (let page = await pull(); page.documents.length; page = await pull(page.cursor))
      sizes.push(page.documents.length)
    expect(sizes).toEqual([200, 2, 1])
  })

  test('a push that is slow to commit is neither skipped nor overwritten', async () => {
    const { id } = (await signUp()).account
    let onWritten
    const written = new Promise((resolve) => (onWritten = resolve))
    const linger = (work) => (sql) => work(sql).then(onWritten).then(sleep.bind(null, 300))
    const slow = { transaction: (work) => database.transaction(linger(work)) }

    const slowPush = push(slow, id, [setting('slow'), puzzle({ slow: 1 })])
    await written
    await push(database, id, [setting('quick'), puzzle({ quick: 1 })])
    const first = await pull(database, id, '0')
    await slowPush
    const second = await pull(database, id, first.cursor)
    expect([...first.documents, ...second.documents]).toEqual([
      setting('slow'),
      setting('quick'),
      puzzle({ slow: 1, quick: 1 }),
    ])
  })

  test('a browser that pulls during 40 pushes at once misses nothing', async () => {
    const { push, pull } = await signUp()
    const pushes = Array.from({ length: 40 }, (_, i) => push([setting(i), puzzle({ [i]: 1 })]))
    let isPushing = true
    void Promise.allSettled(pushes).then(() => (isPushing = false))
    const seen = new Map()
    for (let cursor = '0', isLast = false; !isLast;) {
      isLast = !isPushing
      const page = await pull(cursor)
      for (const document of page.documents) seen.set(document.id, document)
      cursor = page.cursor
    }
    expect(seen.size).toBe(41)
    expect(Object.keys(seen.get('puzzle/a').marks)).toHaveLength(40)
  })
})

test('a failure of the database is logged, and its details stay on the server', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => logged.mockRestore())
  const { ask } = await visit({ query: () => database.query('select from missing') })
  expect(await ask('GET', 'session')).toEqual({
    ...{ status: 500, code: 'server-error' },
    message: 'The server failed. Try again.',
  })
  expect(logged.mock.calls[0][0].message).toContain('"missing" does not exist')
})
