import type { LinesLooks } from '@lines/react'
import { LinesScoreboard } from '@lines/react/scoreboard'
import '@lines/react/scoreboard/styles.css'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, userEvent, waitFor } from 'storybook/test'
import { playThreeMoves, rest, stat } from './act.js'
import { WithScores } from './examples/WithScores.js'
import { fileStory } from './fileStory.js'

/**
 * `@lines/react/scoreboard` keeps finished games, and lists the best under one set of rules. It
 * follows other tabs, and has a style sheet of its own. `createLinesScores` stores them in this
 * browser, unless you give it a `storage`. For a list that you hold, use
 * [`<LinesScoreTable>`](?path=/docs/parts-linesscoretable--docs).
 */
const meta: Meta<typeof LinesScoreboard> = {
  title: 'Add-ons/Scoreboard',
  component: LinesScoreboard,
  tags: ['autodocs'],
  parameters: { propTable: true },
}
export default meta

/** A game lasts three moves here. If yours scores, it climbs the list, and is still there after a reload. */
export const BesideABoard: StoryObj<LinesLooks> = {
  ...fileStory('examples/WithScores', WithScores),
  name: 'Beside a board',
  async play({ canvas, canvasElement }) {
    await playThreeMoves(canvasElement)
    // The deal is random, and a game with no score is not listed.
    while (stat(canvasElement, 'score') === '0') {
      await userEvent.click(canvas.getByRole('button', { name: 'New game' }))
      await playThreeMoves(canvasElement)
    }
    // Only a game that has been recorded has a date.
    const date = (): Element | null => canvasElement.querySelector('[aria-current] td:last-child')
    await waitFor(() => expect(date()).toHaveTextContent(/\d/), { timeout: 10_000 })
    await rest(canvasElement)
  },
}
