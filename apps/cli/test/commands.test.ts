import { lstatSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { encodeGame, formatGame, formatMove, parseGame, seek } from '@lines/core'
import { describe, expect, test } from 'vitest'
import { randomGame } from 'lines-testing/games'
import { openSaveFile } from '../src/saves/saveFile.js'
import { file, folder, lines, read } from './lines.js'

const game = randomGame({ rules: 'classic', seed: 'é' })
const record = formatGame(game)
const good = file('good.txt', record)
const summary = `score ${game.position.score} in ${game.position.turn} turns, game over; classic, seed é\n`
const puzzle =
  'lines 1\nrules: standard width=4 height=3 lineLength=3\nseed: 1\nboard: rr../..r./g...\nmoves: c2-c1\n'
const moves = (from, to) =>
  game.moves.slice(from, to).map((move) => formatMove(game.start.rules, move))

describe('verify', () => {
  const utf16 = Buffer.from('\ufeff' + record.replaceAll('\n', '\r\n'), 'utf16le')
  test.each([
    ['a file', good],
    ['standard input', '-'],
    ['a link', `https://example.com/#/game/${encodeGame(game)}`],
    ['a link in prose', `Look: <https://example.com/#/challenge/${encodeGame(game)}/40>.`],
    ['a quoted word', `"${encodeGame(game)}"`],
    ['a bare word', encodeGame(game)],
    ['UTF-16', file('le.txt', utf16)],
    ['UTF-16 with no mark', file('bare.txt', utf16.subarray(2))],
    ['big-endian UTF-16', file('be.txt', Buffer.from(utf16).swap16())],
  ])('reads %s', (_, source) => {
    expect(lines(['verify', source], record)).toEqual({
      status: 0,
      stdout: `${source}: ${summary}`,
      stderr: '',
    })
  })

  test('reports each bad record, goes on, and exits with 1', () => {
    const bad = [
      file('cut.txt', record + 'a1-a2'),
      'missing.txt',
      'dist',
      file('ansi.txt', Buffer.from(record, 'latin1')),
    ]
    const { status, stdout, stderr } = lines(['verify', ...bad, good])
    expect([status, stdout]).toEqual([1, `${good}: ${summary}`])
    expect(stderr).toMatch(
      /cut.txt: Line 5, move \d+: The game is over.*\n.*no such file.*\n.*directory.*\n.*Save it as UTF-8/,
    )
  })

  test('holds records to the rules and seed that are given', () => {
    const { status, stdout } = lines([
      'verify',
      good,
      file('puzzle.txt', puzzle),
      '--rules',
      'classic',
      '--seed',
      'é',
      '--json',
    ])
    expect(status).toBe(1)
    expect(JSON.parse(stdout)).toEqual([
      {
        file: good,
        ok: true,
        score: game.position.score,
        turns: game.position.turn,
        over: true,
        outcome: 'full',
        undos: 0,
        rules: 'classic',
        seed: 'é',
        board: null,
      },
      {
        file: 'puzzle.txt',
        ok: false,
        code: 'mismatch',
        message: expect.stringMatching(/width=4 .*must have "classic"/),
      },
    ])
  })

  test.each([[[]], [['--json']]])('prints no control character from a name, with %j', (flags) => {
    const { stdout, stderr } = lines(['verify', 'a\u001b[2J\u009b\u202e', ...flags])
    expect(stdout + stderr).toMatch(/^[\n -~\ufffd]+$/)
  })
})

test('show prints the board at a turn', () => {
  expect(lines(['show', '-', '--turn', '0'], puzzle).stdout.split('\n').slice(1, 5)).toEqual([
    '    a  b  c  d',
    ' 1  R  R  ·  ·',
    ' 2  ·  ·  R  ·',
    ' 3  G  ·  ·  ·',
  ])
  expect(lines(['show', '-'], puzzle).stdout).toContain('Score 5   Turn 1')
})

describe('play without a terminal', () => {
  test('saves, resumes and undoes, and leaves no other file', () => {
    expect(
      lines(['play', '--rules', 'classic', '--seed', 'é', 'save.txt'], moves(0, 3).join('\r\n'))
        .status,
    ).toBe(0)
    expect(lines(['play', 'save.txt'], `${moves(3, 6).join(' ')} undo # enough`).stdout).toContain(
      'Turn 6',
    )
    expect(read('save.txt')).toBe(formatGame({ ...seek(game, 5), undos: 1 }))
    expect(readdirSync(folder).filter((name) => name.startsWith('save'))).toEqual(['save.txt'])
  })

  test('names a refused move, plays the rest, and exits with 1', () => {
    const { status, stdout, stderr } = lines(
      ['play', '--rules', 'classic', '--seed', 'é'],
      `hello\n${moves(0, 1)}\n${moves(0, 1)}`,
    )
    expect([status, stdout.includes('Turn 1')]).toEqual([1, true])
    expect(stderr).toMatch(/Line 1: "hello".*\n.*Line 3: There is/)
  })

  test.each([
    ['is no record', 'my diary', []],
    ['is from a newer version', record.replace('lines 1', 'lines 3'), []],
    ['is notes with a link', `${encodeGame(game)}\n${'My notes. '.repeat(99)}`, []],
    ['is a short note with a link', `Ann’s game: ${encodeGame(game)}`, []],
    ['has a link that would then be another game', `${record}\n${encodeGame(game)}`, []],
    ['holds another game', record, ['--seed', 'other']],
  ])('leaves a file that %s', (_, content, flags) => {
    const { status, stderr } = lines(['play', file('kept.txt', content), ...flags], 'undo')
    expect([status, stderr.includes('left as it is'), read('kept.txt')]).toEqual([1, true, content])
  })

  const [before, after] = [formatGame(seek(game, 2)), formatGame(seek(game, 3))]
  const notes = 'Lines 1\nWhat I learned today.\n'.repeat(100)
  const asMail = (text) => `Hello\n${text.replace(/^(?=.)/gm, '> ')}Bye`.replaceAll('\n', '\r\n')
  test.each([
    ['notes above', notes + before, notes + after],
    [
      'notes below',
      `${before}Moves like these win.\n\n${notes}`,
      `${after}Moves like these win.\n\n${notes}`,
    ],
    ['a comment inside', before.replace(/ (\S+\n)$/, '\n# risky\n$1'), `${after}# risky\n`],
    ['a mail around it', asMail(before), asMail(after)],
    ['only a code', `${encodeGame(seek(game, 2))}\n`, after],
  ])('loses no text of a file with %s', (_, content, saved) => {
    const { status } = lines(['play', file('notes.txt', content)], moves(2, 3)[0])
    expect([status, read('notes.txt')]).toEqual([0, saved])
  })

  test('saves a board that was typed over several lines', () => {
    lines(['play', file('typed.txt', `Mine\n${puzzle.replaceAll('/', '\n')}`)], 'undo')
    expect(read('typed.txt')).toBe(`Mine\n${puzzle.replace('moves: c2-c1', 'undos: 1\nmoves:')}`)
  })

  // Stock Windows lets only an administrator make one.
  test.skipIf(process.platform === 'win32')('saves through a symbolic link', () => {
    symlinkSync(file('target.txt', puzzle), join(folder, 'link.txt'))
    lines(['play', 'link.txt'], 'undo')
    expect([
      lstatSync(join(folder, 'link.txt')).isSymbolicLink(),
      parseGame(read('target.txt')).game.undos,
    ]).toEqual([true, 1])
  })

  test('does not overwrite what another program wrote meanwhile', async () => {
    const save = await openSaveFile(join(folder, file('shared.txt', puzzle)))
    file('shared.txt', 'theirs')
    expect(() => save.write({ game })).toThrow('another program')
    expect(read('shared.txt')).toBe('theirs')
  })

  test('goes on from a pasted game, and saves it in the data folder', () => {
    const code = encodeGame(seek(game, 2))
    const { stdout, stderr } = lines(['play', code], moves(2, 3)[0])
    expect(stdout).toContain('Turn 3')
    expect(read(/saved in (.*home.*)/.exec(stderr)[1])).toBe(formatGame(seek(game, 3)))
    expect(readdirSync(folder)).not.toContain(code)
  })

  test('says at once when it cannot save', () => {
    expect(lines(['play', 'no/such/folder.txt'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Cannot save'),
    })
  })
})

test.each([
  [[], /Name a command/],
  [['dance'], /"dance"/],
  [['verify'], /Name a file/],
  [['verify', good, '--fast'], /--fast/],
  [['play', '--rules', 'huge'], /"huge"/],
  [['play', '--seed', ''], /--seed/],
  [['show', good, good], /too many/],
  [['show', good, '--turn', '1.5'], /"1.5"/],
  [['show', good, '--turn', '999'], /999/],
])('%j is bad usage', (args, message) => {
  expect(lines(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) })
})

test('--help and --version', () => {
  expect(lines(['verify', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('lines verify FILE'),
  })
  expect(lines(['--version']).stdout).toBe(JSON.parse(read('package.json')).version + '\n')
})

test('show says when a record stops before its game does', () => {
  const cut = formatGame(seek(game, 2))
  expect(lines(['show', '-'], cut).stdout).toContain('Unfinished: the record stops after 2 turns.')
  expect(lines(['show', good, '--turn', '2']).stdout).not.toContain('Unfinished')
})

test('a damaged record on one line is not taken for a file’s name', () => {
  expect(lines(['play', 'lines 1 rules: classic seed: 1 moves: a1-']).stderr).toContain('move 1')
})

test('a seed or a file’s name cannot steer the terminal', () => {
  const steering = 'lines 1\nrules: classic\nseed: a\u202eb\nmoves:\n'
  expect(lines(['verify', file('c\u202ed.txt', steering)]).stdout).toMatch(
    /^c\ufffdd\.txt: .*seed a\ufffdb\n$/,
  )
})
