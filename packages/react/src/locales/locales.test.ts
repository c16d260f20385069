import en from '@lines/react/locales/en'
import fr, { coach as coachFr } from '@lines/react/locales/fr'
import ru from '@lines/react/locales/ru'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { languages } from '../../test/languages.js'

// Arguments, and what must come of them, for the messages that take more than numbers and names.
const samples = {
  spawned: [[[['ONE', 'TWO']], /ONE.+TWO/]],
  removed: [[[['ONE', 'TWO']], /ONE.+TWO/]],
  willRemove: [[[['ONE', 'TWO']], /ONE.+TWO/]],
  howToClear: [
    [['lines', 731, true], /731/],
    [['blocks', 731, false], /731/],
    [['squares', 4, false], /2×2/],
  ],
  howToWin: [
    [[{ score: 731 }], /731/],
    [[{ color: 'COLOUR' }], /COLOUR/],
    [[{}], /^(?!.*undefined)/],
  ],
  pointsBySize: [[[[{ balls: 731, points: 852 }]], /731.*852|852.*731/]],
}

// Words that a language rightly shares with English.
const shared = { de: ['level', 'pause', 'hammer'], fr: ['orange', 'cyan', 'score', 'pause'] }

test.each(languages)(
  '%s translates every message, and drops no argument',
  (tag, { default: messages }) => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(en).sort())
    for (const [name, english] of Object.entries(en)) {
      if (typeof english === 'string')
        expect(messages[name] === english, name).toBe(shared[tag]?.includes(name) ?? false)
      else if (name === 'ended') {
        const titles = ['goal', 'full', 'stuck', 'turns', 'time'].map(messages.ended)
        expect(new Set(titles.filter(Boolean)).size).toBe(5)
        expect(messages.ended('full')).toBe(messages.gameOver)
      } else if (name in samples) {
        for (const [given, text] of samples[name]) expect(messages[name](...given)).toMatch(text)
      } else {
        const values = [731, 852, 964].slice(0, english.length)
        for (const value of values) expect(messages[name](...values)).toContain(String(value))
      }
    }
  },
)

test('Russian counts take their three forms', () => {
  expect([ru.result(21, 1), ru.result(22, 3), ru.result(11, 12)]).toEqual([
    '21 очко за 1 ход',
    '22 очка за 3 хода',
    '11 очков за 12 ходов',
  ])
})

test('French has its own singular, lists, numbers and percentages', () => {
  expect(fr.result(0, 1200)).toMatch(/^0 point en 1\s200 coups$/)
  expect(fr.spawned(['a', 'b', 'c'])).toMatch(/a, b et c$/)
  expect(coachFr.causes.odds('a1-b1', { best: 0.456, played: 0.1 })).toMatch(/46\s%.*10\s%/)
})

test.each(languages)('each add-on’s own path gives its part of %s', async (tag, words) => {
  for (const part of ['coach', 'replay', 'scoreboard'])
    expect((await import(`../${part}/locales/${tag}.ts`)).default).toBe(words[part])
})

test.each(languages)('a bundle of the board’s words in %s has no others', async (tag, words) => {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { default } from './${tag}.ts'`,
      resolveDir: 'packages/react/src/locales',
    },
    bundle: true,
    format: 'esm',
    charset: 'utf8',
    write: false,
  })
  const { text } = outputFiles[0]
  expect(text).toContain(words.default.howToMove)
  for (const other of [
    words.coach.noReason,
    words.scoreboard.failed,
    'stepBack',
    'countBalls',
    'seals',
  ])
    expect(text).not.toContain(other)
})
