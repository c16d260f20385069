import { colors } from '@lines/core'
import { expect, test } from 'vitest'
import { ballColorsIn } from '../model/ballColors.js'
import { likenesses, repaint, swatches } from './palette.js'

const warnings = (ball, hex) => likenesses(swatches, repaint({}, ball, hex))

test('a ball is called by its new colour, and no two balls by one word', () => {
  expect(repaint({}, 'green', '#ff90c0')).toEqual({ green: { hex: '#ff90c0', name: 'pink' } })
  const allPink = colors.reduce((paints, ball) => repaint(paints, ball, swatches.pink), {})
  expect(new Set(Object.values(allPink).map(({ name }) => name)).size).toBe(colors.length)
  expect(repaint(allPink, 'red')).not.toHaveProperty('red')
})

test('two colours that look alike are named, and to whom', () => {
  expect(warnings('green', '#e04040')[0]).toEqual({ pair: ['green', 'red'], to: 'anyone' })
  expect(warnings('green', '#7f7f00')).toContainEqual({ pair: ['green', 'red'], to: 'colorBlind' })
  expect(warnings('green', swatches.black)).toEqual([])
})

test('the usual colours raise no warning', () => {
  expect(colors.flatMap((ball) => warnings(ball, swatches[ball]))).toEqual([])
})

test('a stored paint that is no colour is left out, and costs no other', () => {
  const blue = { hex: '#112233', name: 'black' }
  expect(ballColorsIn({ red: { hex: 'red;position:fixed', name: '' }, green: 7, blue })).toEqual({
    blue,
  })
})
