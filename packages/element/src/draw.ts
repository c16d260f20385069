// The build puts Preact in React's place. This copy is private, so its options affect no host.
import { LinesBoard, type LinesBoardProps } from '@lines/react'
import { options, render } from 'preact'
import { createElement } from 'react'

// Preact would subscribe to a store only after the next paint, and miss the moves made until then.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects)

/** Draws a board. With `hasOwnPanel`, the element's `game-over` child is the end panel. */
export function drawBoard(root: ShadowRoot, props: LinesBoardProps, hasOwnPanel: boolean): void {
  const renderGameOver = hasOwnPanel
    ? () => createElement('slot', { name: 'game-over' })
    : undefined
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
