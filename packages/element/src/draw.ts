import { LinesBoard, type LinesBoardProps } from '@lines/react'
import { render } from 'preact'
import { createElement, type ReactElement } from 'react'
import './likeReact.js'

/** Draws a board. `panel` is the host's end panel, if it has one. */
export function drawBoard(root: ShadowRoot, props: LinesBoardProps, panel?: Element): void {
  const renderGameOver = panel && (() => slotFor(panel))
  render(createElement(LinesBoard, { ...props, renderGameOver }), root)
}

/** Draws a message in place of the board. */
export function drawProblem(root: ShadowRoot, message: string): void {
  const props = { className: 'lines-theme lines-problem', role: 'alert', lang: 'en', dir: 'ltr' }
  render(createElement('div', { ...props, 'data-theme': 'auto' }, message), root)
}

/** Unmounts whatever is drawn, which stops its timers and listeners. */
export function drawNothing(root: ShadowRoot): void {
  render(null, root)
}

function slotFor(panel: Element): ReactElement | null {
  if (panel.matches('div:empty')) return null
  // The board makes a card of a panel with no class or style, and it sees only the slot's.
  const looks = panel.matches('[class], [style]') ? { className: 'lines-slot' } : {}
  return createElement('slot', { name: 'game-over', ...looks })
}
