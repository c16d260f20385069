// The page of the `board` tests. packages/element/e2e/page.js runs those tagged `@element` again, so
// they await `mount` and `flushSync`, and look through `all` and `animations`, not the document.
/* global window, document */
import * as core from '@lines/core'
import * as lines from '@lines/react'
import '@lines/react/styles.css'
import { AnimatePresence, domAnimation, LazyMotion, m } from 'framer-motion'
import { createElement } from 'react'
import { createPortal, flushSync } from 'react-dom'
import { createRoot, hydrateRoot } from 'react-dom/client'

/** Mounts a board, and leaves its store and root on `window`. */
function mount(
  { rules, seed, board, storageKey, onTurn, ...props } = {},
  parent = document.getElementById('host'),
  wrap = (child) => child,
) {
  const store = lines.createLinesStore({ rules, seed, board, storageKey, onTurn })
  const root = createRoot(parent)
  flushSync(() => root.render(wrap(createElement(lines.LinesBoard, { store, ...props }))))
  Object.assign(window, { store, root })
  return { store, root }
}

/** Mounts a controlled board, and returns what gives it its next game. */
function mountControlled(game, onMove) {
  const root = (window.root = createRoot(document.getElementById('host')))
  const give = (game) => root.render(createElement(lines.LinesBoard, { game, onMove }))
  flushSync(() => give(game))
  return give
}

const hydrate = (props) =>
  void hydrateRoot(document.getElementById('host'), createElement(lines.LinesBoard, props))

/** The colour of each cell's ball as it is drawn, to compare with a position's `board`. */
const drawn = (root = document) =>
  [...root.querySelectorAll('[data-cell]')].map(
    (cell) => cell.querySelector('.lines-piece > [data-ball]')?.dataset.ball ?? null,
  )

Object.assign(window, {
  core,
  lines,
  framer: { AnimatePresence, domAnimation, LazyMotion, m },
  h: createElement,
  createPortal,
  flushSync,
  mount,
  mountControlled,
  hydrate,
  drawn,
  all: (selector) => [...document.querySelectorAll(selector)],
  animations: () => document.getAnimations(),
})
