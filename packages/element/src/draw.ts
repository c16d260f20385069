import { LinesBoard, type LinesBoardProps, type LinesControlledBoardProps } from '@lines/react'
import { render } from 'preact'
import { createElement } from 'react'
import './likeReact.js'

/** Draws a board. */
export function drawBoard(
  root: ShadowRoot,
  props: LinesBoardProps | LinesControlledBoardProps,
): void {
  render(createElement(LinesBoard, props as LinesBoardProps), root)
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
