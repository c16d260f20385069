// What packages/react/e2e/page.js gives the board's specs, with `<lines-board>` as the board.
/* global window, document */
import * as core from '@lines/core'
import { readLinesSave } from '@lines/react'

const EVENTS = {
  onTurn: 'lines-turn',
  onPlayback: 'lines-playback',
  onClear: 'lines-clear',
  onSettled: 'lines-settled',
}

/** Makes a change, and waits for it to be drawn. It uses no timer, because the specs count those. */
async function flushSync(change) {
  change()
  for (let microtasks = 0; microtasks < 8; microtasks++) await undefined
}

/** Adds an element with a board's props, and leaves it and its store on `window`. */
async function mount(
  { controls, highlights, renderGameOver, ...props } = {},
  parent = document.getElementById('host'),
) {
  const board = document.createElement('lines-board')
  for (const [name, value] of Object.entries(props))
    if (name in EVENTS) board.addEventListener(EVENTS[name], ({ detail }) => value(detail))
    else if (name in board) board[name] = value
    else throw new Error(`The element has no ${name}.`)
  if (controls)
    board.controls = ['undo', 'newGame', 'pass', 'pause', 'tools']
      .filter((name) => controls[name] ?? true)
      .join()
  if (highlights) board.highlights = textOf(highlights, board.store.getState().game.position.rules)
  if (renderGameOver) board.append(Object.assign(renderGameOver(), { slot: 'game-over' }))

  const root = { unmount: () => flushSync(() => board.remove()) }
  const mounted = { board, store: board.store, root }
  Object.assign(window, mounted)
  await flushSync(() => parent.append(board))
  return mounted
}

/** Adds an element with a `game`, and returns what gives it the next. It answers a failure with the last. */
async function mountControlled(game, onMove) {
  const board = Object.assign(document.createElement('lines-board'), { game })
  const give = (game) => void (board.game = game)
  board.addEventListener('lines-move', ({ detail }) =>
    onMove(detail.move).catch(() => give(board.game)),
  )
  window.root = { unmount: () => flushSync(() => board.remove()) }
  await flushSync(() => document.getElementById('host').append(board))
  return give
}

const textOf = (highlights, rules) =>
  highlights
    .map(
      ({ cells, tone = 'neutral' }) => `${tone}: ${cells.map((at) => core.formatCell(rules, at))}`,
    )
    .join(';')

function h(tag, { style, onClick }, text) {
  const element = Object.assign(document.createElement(tag), {
    onclick: onClick,
    textContent: text,
  })
  Object.assign(element.style, style)
  return element
}

const roots = () => [
  document,
  ...[...document.querySelectorAll('lines-board')].map((board) => board.shadowRoot),
]
const all = (selector) => roots().flatMap((root) => [...root.querySelectorAll(selector)])
const animations = () => roots().flatMap((root) => root.getAnimations())
const drawn = () =>
  all('[data-cell]').map(
    (cell) => cell.querySelector('.lines-piece > [data-ball]')?.dataset.ball ?? null,
  )

Object.assign(window, {
  core,
  lines: { readLinesSave },
  h,
  flushSync,
  mount,
  mountControlled,
  all,
  animations,
  drawn,
})
