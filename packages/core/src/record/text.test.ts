import { createGame, encodeGame, formatGame, formatMove, parseGame, undo } from '@lines/core'
import { describe, expect, test } from 'vitest'
import { randomGame } from 'lines-testing/games'

const game = { ...randomGame({ rules: 'classic', seed: 'Two Words' }, 3), undos: 2, events: [] }
const [a, b, c] = game.moves.map((move) => formatMove(game.start.rules, move))
const clean = `lines 1\nrules: classic\nseed: Two Words\nundos: 2\nmoves: ${a} ${b} ${c}\n`

test('a record is its version, rules, seed, undos and moves', () => {
  expect(formatGame(game)).toBe(clean)
  expect(formatGame(createGame({ seed: 1 }))).toBe('lines 1\nrules: standard\nseed: 1\nmoves:\n')
})

test('it holds a given board, and no undone move', () => {
  const back = undo(
    randomGame(
      { rules: { width: 5, height: 3, opening: 2 }, seed: 1, board: 'r..../...../....g' },
      1,
    ),
  )
  expect(formatGame(back)).toBe(
    'lines 1\nrules: standard width=5 height=3 opening=2\nseed: 1\nboard: r..../...../....g\nundos: 1\nmoves:\n',
  )
  expect(parseGame(formatGame(back).replaceAll('/', '\n')).game.start).toEqual(back.start)
})

describe('reads the same', () => {
  test.each(
    Object.entries({
      'as written': clean,
      'with a byte-order mark': '\ufeff' + clean,
      'with CRLF': clean.replaceAll('\n', '\r\n'),
      'with CR': clean.replaceAll('\n', '\r'),
      'with blank lines and indentation': clean.replaceAll('\n', ' \n\n   '),
      'with tabs': clean.replaceAll(' ', '\t'),
      'with no-break spaces': clean.replaceAll(' ', '\u00a0'),
      'under prose': `Lines 98\nRules are made to be beaten:\nseed: not this\n${clean}`,
      'under a title like its first line': `Lines 1\nMy best game\n${clean}`,
      'with comments': clean.replaceAll('\n', '\n # moves: a1-a2\n'),
      'in capitals': clean.toUpperCase().replace('TWO WORDS', 'Two Words'),
      'with = for each colon': clean.replaceAll(':', ' ='),
      'with no colons': clean.replaceAll(':', ''),
      'with no space after a colon': clean.replaceAll(': ', ':'),
      'with its keys in another order': ['lines 1', ...clean.split('\n').slice(1).reverse()].join(
        '\n',
      ),
      'with wrapped moves': clean.replace(`${a} ${b}`, `\n${a}\n${b.replace('-', '-\n')}`),
      'with commas and semicolons': clean.replace(`${a} ${b} ${c}`, `${a},${b} ; ${c},`),
      'with other spellings of a move': clean.replace(
        `${a} ${b} ${c}`,
        `${a.replace('-', '')} ${b.replace('-', ' ')} ${c.replace('-', ' – ')}`,
      ),
      'in the compact form': ` ${encodeGame(game)}\n`,
      'as a link': `https://example.com/L1-games/#/game/${encodeGame(game)}`,
      'as a link that mail has wrapped': `https://example.com/#/game/${encodeGame(game).replace(/.{20}/g, '$&\r\n')}`,
    }),
  )('%s', (_, text) => {
    expect(parseGame(text)).toEqual({ ok: true, game })
  })
})

test.each([':)', '=', '# 1', 'moves: a1-a2', 'lines 2', 'L1-x'])('the seed %j survives', (seed) => {
  expect(parseGame(formatGame(createGame({ seed }))).game.start.seed).toBe(seed)
})

test.each([
  ['', 'bad-record', /"lines 1"/],
  [clean.replace('lines 1', 'lines 3'), 'newer-version', /format 3/],
  [clean.replace('lines 1', 'Lines 1\nlines 3'), 'newer-version', /format 3/],
  [clean.replace('lines 1', 'lines 0'), 'bad-record', /"lines 1"/],
  [clean.replace('seed: Two Words\n', ''), 'bad-record', /no "seed" line/],
  [clean.replace(/moves.*/, ''), 'bad-record', /no "moves" line/],
  [clean + 'score: 999', 'bad-record', /^Line 6: "score: 999"/],
  [clean + 'seed: 1', 'bad-record', /^Line 6: .*"seed".*line 3/],
  [clean + clean, 'bad-record', /^Line 6: .*second record/],
  [clean.replace('undos: 2', 'undos: -1'), 'bad-record', /^Line 4: .*"-1"/],
  [clean.replace('classic', 'classic width=99'), 'bad-rules', /^Line 2: width is 99/],
  [clean.replace('Two Words', ''), 'bad-seed', /^Line 3: seed/],
  [clean + 'board: r', 'bad-board', /^Line 6: The board has 1 row/],
  [clean + 'a1-', 'bad-notation', /^Line 6, move 4: "a1-"/],
  [clean + 'Thanks!', 'bad-notation', /^Line 6, move 4: "Thanks!"/],
  [clean + 'z9-a1', 'off-board', /^Line 6, move 4: z9/],
  [
    clean.replace(a, a.replace(/(.*)-(.*)/, '$2-$1')),
    'no-ball',
    /^Line 5, move 1: There is no ball/,
  ],
  [clean + ' '.repeat(5e6), 'too-long', /5000000 characters/],
  [clean + 'a1-a1 '.repeat(250_000), 'too-long', /250000 moves/],
  [undefined, 'bad-record', /text/],
])('refusal %#', (text, code, message) => {
  expect(parseGame(text)).toEqual({ ok: false, code, message: expect.stringMatching(message) })
})

test('maxMoves bounds both forms', () => {
  for (const text of [clean, encodeGame(game)])
    expect([2, 3].map((maxMoves) => parseGame(text, { maxMoves }).ok)).toEqual([false, true])
})

describe('a record whose line breaks were lost', () => {
  test.each([
    clean.replaceAll('\n', ' '),
    clean.replaceAll('\n', ''),
    clean.replaceAll('\n', '\u00a0\t'),
    `> ${clean.trim().replaceAll('\n', ' > ')}`,
    `Lines 98\nLook: ${clean.replaceAll('\n', ' ')}\n\nBye`,
    clean.replaceAll('\n', ' ').replace(` ${c}`, `\n${c}`),
  ])('opens as %j', (text) => {
    expect(parseGame(text)).toEqual({ ok: true, game })
  })

  const flat = (seed) => parseGame(formatGame(createGame({ seed })).replaceAll('\n', ' '))

  test.each(['👩\u200d🚀', 'a >', 'my moves'])('keeps the seed %j', (seed) => {
    expect(flat(seed).game.start.seed).toBe(seed)
  })

  test('is refused if its seed holds a key', () => {
    expect(flat('my moves: none').message).toBe('Line 1: There is already a "moves" on line 1.')
  })

  test('is not looked for beside a whole one', () => {
    const seed = 'lines 1 rules: classic seed: 2'
    expect(parseGame(formatGame(createGame({ seed }))).game.start.seed).toBe(seed)
  })
})

describe('a record that may be cut inside its last number', () => {
  const board = ['r..', ...Array(8).fill('...'), '..g'].join('/')
  const upTo = (moves, more = '') =>
    `lines 2\nrules: standard width=3 height=10 ${more}\nseed: 1\nboard: ${board}\nmoves: ${moves}`

  test.each([upTo('a1-b1'), upTo('A1B1'), upTo('a1-b1').replace('moves', 'expired: true\nmoves')])(
    'is refused, with both readings: %j',
    (text) => {
      expect(parseGame(text)).toMatchObject({
        code: 'bad-notation',
        message: expect.stringMatching(/move 1: The text ends at a1-b1, .* a1-b10\. .*line break/),
      })
    },
  )

  test.each([
    ['a line break follows', upTo('a1-b1\n')],
    ['the longer move cannot be played', upTo('a1-c1')],
    ['the longer cell is off the board', upTo('a1-b2')],
    ['the move ends the game', upTo('a1-b1', 'turnLimit=1')],
  ])('opens if %s', (_, text) => {
    expect(parseGame(text).game.position.turn).toBe(1)
  })
})

test.each([
  ['"Two Words"', 'The seed was read as ""Two Words"", with its quotation marks.'],
  ['“Two Words”', 'The seed was read as "“Two Words”", with its quotation marks.'],
  ['Two Words # Christmas', 'The seed was read as "Two Words # Christmas", with its remark.'],
  ['Two\u200b Words', 'The seed was read as "Two\ufffd Words", with an invisible character.'],
  ['two words', 'The seed was read as "two words".'],
])('moves that do not fit the seed %j say how it was read', (seed, ending) => {
  const { message } = parseGame(clean.replace('Two Words', seed))
  expect(message.slice(message.indexOf('The seed'))).toBe(ending)
})
