// What a host's page and a player's storage rely on since release 0.1.0. Add to it, and never change it.
import { readdirSync, readFileSync } from 'node:fs'
import { createLinesStore, LinesBoard } from '@lines/react'
import { render } from '@testing-library/react'
import { expect, test } from 'vitest'
import { cell, click, lastMove, puzzle } from '../board.js'

test.each([
  ['standard', 'L1-IIGFADDBAFBAwBAAAA13hfxyw'],
  ['levels', 'L1-KKIFBFDCKFFAwBAAAA0dvfho4'],
  ['classic', 'L1-JJHFBFDBAKACwBAAAA0llnotl'],
  ['lines95', 'L1-JJGFBDDBAFGBwBAAAA0dxrjp8'],
  ['lines98', 'L1-JJHFBDDCAFGBwBAAAA0ysaqo6'],
  [{ width: 5, height: 3, lineLength: 3, opening: 2 }, 'L1-FDGDACDBAFBAwBAAAA1h4mtcb'],
  [{ width: 12, height: 10, colorCount: 8 }, 'L1-MKIFADDBAFBAwBAAAA0vg6qj6'],
  [{ spawn: 5, preview: 'none' }, 'L1-IIGFADFAAFBAwBAAAA1xt3l0m'],
  [{ lineLength: 4, colorCount: 3 }, 'L1-IIDEADDBAFBAwBAAAA1erruwj'],
])('the best under %j is stored as %s', (rules, key) => {
  localStorage.setItem('k#best', JSON.stringify({ version: 1, bests: { [key]: 77 } }))
  const store = createLinesStore({ rules, storageKey: 'k' })
  store.connect()()
  expect(store.getState().best).toBe(77)
})

test('the styles read every released variable', () => {
  const folder = 'packages/react/src/styles'
  const css = readdirSync(folder)
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .join()
  const released = `
    accent background ball-rim ball-size ball-width blue button-height cell cell-radius cyan
    edge figure-size font gap green grid-padding label-size max-width muted orange padding
    panel purple radius red ring-width shadow silver spacing symbol-dark symbol-light
    symbol-size text yellow`
  expect(css.match(/(?<=var\(\s*--lines-)[a-z-]+/g)).toEqual(
    expect.arrayContaining(released.trim().split(/\s+/)),
  )
})

const missing = (selectors) => selectors.filter((selector) => !document.querySelector(selector))

test('a game in play has the released classes and attributes', () => {
  render(<LinesBoard {...puzzle} theme="dark" motion="none" className="mine" />)
  click('c2')
  expect(
    missing([
      '.lines-board.mine > .lines-theme.lines-fit[data-theme=dark][data-motion=none] > .lines-frame.lines-card',
      '.lines-frame > dl.lines-hud > .lines-stat[data-stat=score] > dt.lines-label + dd.lines-value',
      '[data-stat=next] .lines-next[role=img] > .lines-ball.lines-sphere.lines-symbol[data-ball]',
      '.lines-stage .lines-field > .lines-grid[role=grid][dir=ltr] > .lines-row[role=row] > .lines-cell[role=gridcell]',
      '[data-cell=c2][data-color=red][aria-selected=true] > .lines-piece > [data-ball=red]',
      '[data-cell=c1][aria-selected=false]:not([data-color])',
      '.lines-spoken[role=status][aria-live=polite]',
      '.lines-controls > button.lines-button:disabled + button.lines-button',
    ]),
  ).toEqual([])
  expect(cell('a1').getAttribute('aria-label')).toBe('a1, red')
})

test('the figures have the released names and order', () => {
  render(<LinesBoard rules="levels" seed={1} />)
  const names = [...document.querySelectorAll('[data-stat]')].map((stat) => stat.dataset.stat)
  expect(names).toEqual(['score', 'level', 'next', 'movesLeft', 'best'])
})

test('a finished game has the released panel', () => {
  render(<LinesBoard {...lastMove} />)
  click('b1 a1')
  expect(
    missing([
      '.lines-stage > .lines-over > .lines-panel[role=group][aria-label="Game over"] > .lines-title',
      '.lines-panel > button.lines-button.lines-primary',
    ]),
  ).toEqual([])
})
