import en from '@lines/react/locales/en'
import ru from '@lines/react/locales/ru'
import vi from '@lines/react/locales/vi'
import zh from '@lines/react/locales/zh'
import { expect, test } from 'vitest'

test.each(Object.entries({ ru, vi, zh }))(
  '%s translates every message, and drops no argument',
  (_, messages) => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(en).sort())
    for (const [name, english] of Object.entries(en)) {
      if (typeof english === 'string') expect(messages[name]).not.toBe(english)
      else if (name === 'ended') {
        const titles = ['goal', 'full', 'stuck', 'turns', 'time'].map(messages.ended)
        expect(new Set(titles.filter(Boolean)).size).toBe(5)
        expect(messages.ended('full')).toBe(messages.gameOver)
      } else {
        const values = [[731], 852, 964].slice(0, english.length)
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
