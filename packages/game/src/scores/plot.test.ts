import { expect, test } from 'vitest'
import { plotOf } from './plot.js'

test('one game stands in the middle, with no trend', () => {
  expect(plotOf([{ date: 5, score: 15 }])).toMatchObject({ top: 20, dots: [[50, 25]], trend: [] })
})

test('games are placed by date, and the trend joins their averages', () => {
  const games = [
    { date: 100, score: 100 },
    { date: 0, score: 10 },
    { date: 10, score: 30 },
    { date: 90, score: 60 },
  ]
  const { dots, trend } = plotOf(games)
  expect(dots.join(' ')).toBe('0,90 10,70 90,40 100,0')
  expect(trend).toEqual([
    { score: 20, at: [5, 80] },
    { score: 80, at: [95, 20] },
  ])
})

test('10,000 games that cover each other are few dots', () => {
  const { dots, trend } = plotOf(Array.from({ length: 10_000 }, (_, date) => ({ date, score: 5 })))
  expect([dots.length, trend.length]).toEqual([201, 12])
})
