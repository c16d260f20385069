// Mounts the add-ons, and each of the board's parts on its own, for sites.spec.ts.
/* global window, document */
import { createGame, legalMoves } from '@lines/core'
import * as lines from '@lines/react'
import { LinesReplay } from '@lines/react/replay'
import { LinesScoreTable } from '@lines/react/scoreboard'
import '@lines/react/styles.css'
import '@lines/react/replay/styles.css'
import '@lines/react/scoreboard/styles.css'
import { createElement as h } from 'react'
import { createRoot } from 'react-dom/client'

const rules = { width: 5, height: 3, lineLength: 3, turnLimit: 1, goal: { score: 50 } }
const store = lines.createLinesStore({ rules, seed: 1 })
store.getState().makeMove(legalMoves(store.getState().game.position)[0])
const { game } = store.getState()
const entries = ['Red', 'Blue'].map((name, id) => ({ id: name, name, score: 90 - id, turns: 40 }))

window.showParts = () =>
  createRoot(document.getElementById('host')).render(
    h(
      'div',
      { id: 'parts', style: { display: 'grid', gap: 12, font: '16px/1.25 serif' } },
      h(LinesReplay, { game, motion: 'none' }),
      h(LinesScoreTable, { entries }),
      h(LinesScoreTable, { entries: [] }),
      h(lines.LinesHud, { position: game.position, best: 9 }),
      h(lines.LinesGrid, { game: createGame({ rules, seed: 1 }), motion: 'none', theme: 'dark' }),
      h(lines.LinesControls, { store, theme: 'light' }),
      h(lines.LinesButton, { tone: 'primary' }, 'Alone'),
      h(lines.LinesEnding, { store, onDismiss() {} }),
    ),
  )
