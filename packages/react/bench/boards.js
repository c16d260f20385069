/* global window, document */
// The boards of the paint benchmark. Each mounts into `#host`, and can say where on screen a `turn`'s
// two clicks go, and what `state` it is in.
import { Chessground } from '@lichess-org/chessground'
import '@lichess-org/chessground/assets/chessground.base.css'
import '@lichess-org/chessground/assets/chessground.brown.css'
import '@lichess-org/chessground/assets/chessground.cburnett.css'
import { reachable } from '@lines/core'
import { createLinesStore, LinesBoard } from '@lines/react'
import '@lines/react/styles.css'
import { createElement, useState } from 'react'
import { Chessboard, fenStringToPositionObject } from 'react-chessboard'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'

const host = document.getElementById('host')
const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR'
const KNIGHTS_OUT_AND_BACK = ['g1 f3', 'g8 f6', 'f3 g1', 'f6 g8']

function chessTurn(turn) {
  const { x, y, width } = host.getBoundingClientRect()
  return KNIGHTS_OUT_AND_BACK[turn % 4]
    .split(' ')
    .map(([file, rank]) => [
      x + (width * ('abcdefgh'.indexOf(file) + 0.5)) / 8,
      y + (width * (8.5 - rank)) / 8,
    ])
}

function chessground() {
  host.style.height = host.style.width
  const board = Chessground(host, { fen: START })
  return { turn: chessTurn, state: () => board.getFen() }
}

function reactChessboard() {
  let shown
  function Chess() {
    const [position, setPosition] = useState(() => fenStringToPositionObject(START, 8, 8))
    const [picked, setPicked] = useState()
    shown = position
    function onSquareClick({ square }) {
      if (!picked) return setPicked(square)
      const { [picked]: piece, ...others } = position
      setPosition({ ...others, [square]: piece })
      setPicked(undefined)
    }
    const squareStyles = picked ? { [picked]: { background: '#cc6' } } : {}
    return createElement(Chessboard, { options: { position, onSquareClick, squareStyles } })
  }
  createRoot(host).render(createElement(Chess))
  return { turn: chessTurn, state: () => Object.keys(shown).join() }
}

function lines(rules, props) {
  const store = createLinesStore({ rules, seed: 0, storageKey: 'bench' })
  createRoot(host).render(createElement(LinesBoard, { store, ...props }))
  return playedIn(host, store)
}

function element(rules) {
  const board = host.appendChild(document.createElement('lines-board'))
  Object.assign(board, { rules, seed: 0, storageKey: 'bench' })
  return playedIn(board.shadowRoot, board.store)
}

function playedIn(root, store) {
  function centreOf(cell) {
    const { x, y, width } = root.querySelectorAll('[data-cell]')[cell].getBoundingClientRect()
    return [x + width / 2, y + width / 2]
  }
  return {
    // A new game now and then keeps the board from filling.
    renew(turn) {
      if (turn % 8) return false
      store.getState().newGame({ seed: turn + 1 })
      return true
    },
    turn(turn) {
      const { position } = store.getState().game
      const balls = [...position.board.keys()].filter((cell) => reachable(position, cell).length)
      const from = balls[(turn * 31) % balls.length]
      const targets = reachable(position, from)
      return [from, targets[(turn * 7919) % targets.length]].map(centreOf)
    },
    state: () => store.getState().game.position.board.join(),
  }
}

/** Mounts many boards, each in a box of its own, and waits until they have been painted and are at rest. */
async function crowd(count, fit) {
  const boxes = Array.from({ length: count }, (_, seed) =>
    createElement(
      'div',
      { key: seed, style: { height: 600 } },
      createElement(LinesBoard, { seed, fit, motion: 'none' }),
    ),
  )
  flushSync(() => createRoot(host).render(boxes))
  for (let frames = 0; frames < 4; frames++) await new Promise(window.requestAnimationFrame)
}

window.boards = { chessground, reactChessboard, lines, element, crowd }
