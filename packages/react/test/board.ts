import { fireEvent } from '@testing-library/react'

const rules = { width: 5, height: 3, lineLength: 3, opening: 2 }

/** c2-c1 clears the reds, and e3 is walled in. */
export const puzzle = { rules, seed: 'puzzle', board: 'rr.../..r.b/...og' }

/** b1-a1 ends the game. */
export const lastMove = {
  rules: { ...rules, colorCount: 8 },
  seed: 'end',
  board: '.ybrg/gbrgb/brgbo',
}

export const cell = (name, root = document) => root.querySelector(`[data-cell="${name}"]`)

export const click = (names, root = document) =>
  names.split(' ').forEach((name) => fireEvent.click(cell(name, root)))

/** The colour in each cell on screen, to compare with a position's `board`. */
export const shown = (root = document) =>
  [...root.querySelectorAll('[role=gridcell]')].map((element) => element.dataset.color ?? null)

export const stat = (name, root = document) =>
  root.querySelector(`[data-stat=${name}] dd`)?.textContent
