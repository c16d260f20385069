/* global document, location, URLSearchParams */
// A site with a field of its own, and as many games with no profile as `?games=` says.
import { LinesGame } from '@lines/game'
import '@lines/game/styles.css'
import { createElement as h } from 'react'
import { createRoot } from 'react-dom/client'

const length = Number(new URLSearchParams(location.search).get('games') ?? 1)
const game = (_, i) =>
  h(LinesGame, { 'aria-label': `Game ${i + 1}`, style: { flex: 1, height: 600 } })

createRoot(document.body.appendChild(document.createElement('main'))).render(
  h(
    'div',
    null,
    h('input', { 'aria-label': 'Search' }),
    h('div', { style: { display: 'flex', gap: 16 } }, ...Array.from({ length }, game)),
  ),
)
