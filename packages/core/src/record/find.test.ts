import { createGame, encodeGame, formatGame, formatMove, parseGame } from '@lines/core'
import { describe, expect, test } from 'vitest'
import { randomGame } from 'lines-testing/games'

// This seed puts `_` and `--` into the code.
const game = { ...randomGame({ rules: 'classic', seed: '~ \u07de\u07ff' }, 12), events: [] }
const code = encodeGame(game)
const link = `https://example.com/#/game/${code}`
const other = encodeGame(createGame({ seed: 'other' }))
const record = formatGame(game)
const moves = game.moves.map((move) => formatMove(game.start.rules, move))
const wrap = (text, between) => text.replace(/.{17}/g, `$&${between}`)
const quoted = (text, mark) => text.replace(/^/gm, mark)

test('the sample has the characters that chat changes', () => {
  expect(code).toMatch(/--.*_/)
})

describe('finds the game', () => {
  test.each([
    `${link} can you beat it?`,
    `Look: ${link}.`,
    `<${link}>`,
    `"${link}"`,
    `[game](${link})`,
    `[${code.slice(0, 30)}…](${link})`,
    `<a href="${link}">${link}</a>`,
    `看${link}。`,
    `${link}?utm_source=chat`,
    link.replaceAll('-', '%2D').replaceAll('/', '%2f'),
    link.replaceAll('-', '&#45;'),
    link.replace('L1-', 'L1%E2%80%93%E2%80%8B%C2%AD'),
    `https://example.com/?url=${encodeURIComponent(encodeURIComponent(link.replaceAll('-', '%2D')))}&a=1`,
    `https://example.com/#/challenge/${code}/40`,
    ...['\r\n', '\n> ', '\n> > ', '=\r\n', '\u200b', '\u00ad', '<wbr>'].map((by) => wrap(link, by)),
    link.replace(/[_-]/g, '\\$&'),
    link.replaceAll('--', '—'),
    link.replaceAll('--', '–'),
    `_${code}_`,
    `see${code}x`,
    `${code} ${code}`,
    `${code.slice(0, 30)} sorry ${code}`,
    `Lines 98\n${link}`,
    `${record}${link}`,
    `${record}\n${code}`,
    `${record}# after ${other}`,
    '```text\n' + record + '```\nCan you beat it?',
    '```' + record.trim() + '```',
    `~~~\n${record}~~~`,
    `On Monday you wrote:\n${quoted(record.trim(), '> ')}\nNice!`,
    quoted(record, '> > '),
    quoted(record, '>>'),
    quoted(record, '    '),
    record.replace(moves[3], `\u200b${moves[3]}`),
    record.replace(moves[9], `\n\n${moves[9]}`),
    `${record}Sent from my phone`,
    `${record}\nSent from my Galaxy S24`,
    `${record}从我的手机发送的邮件`,
    `${record}\nThanks!\n\nRules are rules.`,
    `${record}-- \nThe club\nTel: 555-0100`,
  ])('%j', (text) => {
    expect(parseGame(text)).toEqual({ ok: true, game })
  })
})

test.each([other, '👩\u200d🚀', '> a', 'a```', '%2D'])('the seed %j survives quoting', (seed) => {
  expect(parseGame(quoted(formatGame(createGame({ seed })), '> ')).game.start.seed).toBe(seed)
})

test.each([
  [`${link} or ${other}`, /2 different games/],
  [`${record}\n${other}`, /2 different games/],
  [`${record}\nAnd again:\n${record}`, /second record/],
  [`Look: ${link.toLowerCase()}.`, /letter case/],
  [`${link.toUpperCase()} see?`, /letter case/],
  [`Look: ${link.slice(0, -1)}.`, /cut short/],
  [`Look: ${link.replace('L1-', 'L3-')}.`, /format 3/],
  [`${record}\nBye now\nundos: 2`, /^Line 7: "undos: 2" may belong/],
  ['The L2-cache is full.', /not a game/],
])('refuses %j', (text, message) => {
  expect(parseGame(text)).toMatchObject({ ok: false, message: expect.stringMatching(message) })
})

describe('never reads a record short', () => {
  const upTo = (move) => record.slice(0, record.lastIndexOf(move))

  test.each(['\n', '\n\n', '\n> '])('when a move after %j is damaged', (gap) => {
    for (const [move, ...rest] of [moves.slice(-1), moves.slice(-3)])
      for (let i = 0; i < move.length; i++)
        for (const typo of ['', ...'x?#:>` é']) {
          const damaged = move.slice(0, i) + typo + move.slice(i + 1)
          const read = parseGame(upTo(move) + gap + [damaged, ...rest].join(' '))
          expect(read.game?.moves.length ?? 12, damaged).toBe(12)
        }
  })

  test.each(['\nand then\n', '\n\nSent from my phone\n\n', '\n\nand then ', '\n```\nMore:\n```\n'])(
    'when %j stands between its moves',
    (prose) => {
      expect(parseGame(upTo(moves[11]) + prose + moves[11]).ok).toBe(false)
    },
  )
})
