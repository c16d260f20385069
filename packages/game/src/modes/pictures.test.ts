import { colors } from '@lines/core'
import { findGroup, gridOf } from '@lines/core/kernel'
import { expect, test } from 'vitest'
import { readyModes } from '../model/modes.js'
import { createOffer } from '../model/offer.js'
import { pictureOfMode } from './pictures.js'

test.each(readyModes)('the picture of $name is its own board, with a group on it', (mode) => {
  const { width, height, colorCount } = mode.rules
  const cells = [...pictureOfMode(mode).board.replaceAll('\n', '')]
  const board = cells.map((initial) => colors.find((color) => color[0] === initial) ?? null)
  expect(board).toHaveLength(width * height)
  expect(board.filter((color) => colors.indexOf(color) >= colorCount)).toEqual([])
  expect(board.some((ball, cell) => ball && findGroup(gridOf(mode.rules), board, cell))).toBe(true)
})

test.each(['width=3 height=26', 'secret=true', 'turnLimit=1', 'map=...../xx.xx/..... opening=2'])(
  'a host’s mode with %s has a picture, with no ball on a wall',
  (rules) => {
    const [mode] = createOffer({ modes: [{ name: 'own', title: 'Own', rules }] }).ready
    const { board, map = '' } = pictureOfMode(mode)
    expect(board).toMatch(/[a-z]/)
    expect([...map].filter((piece, at) => piece === 'x' && board[at] !== '.')).toEqual([])
  },
)
