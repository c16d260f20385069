import type { LinesLooks } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { playAnyMove, rest } from './act.js'
import { FailingServer } from './examples/FailingServer.js'
import { Race as RaceExample } from './examples/Race.js'
import { SlowServer } from './examples/SlowServer.js'
import { fileStory } from './fileStory.js'

/**
 * With `game`, the board is controlled, as an `<input>` with a `value` is. It rolls the ball at once,
 * reports the move to `onMove`, and plays the rest of the turn when you give it the next game.
 */
export default {
  id: 'server',
  title: 'On your page/A game on your server',
  tags: ['autodocs'],
} satisfies Meta<LinesLooks>
type Story = StoryObj<LinesLooks>

const PATIENCE = { timeout: 10_000 }
const ballsOn = (root: Element): number => root.querySelectorAll('[data-color]').length

/** The ball waits at its target, and a long wait shows. Play on meanwhile: those moves are sent in turn. */
export const Slow: Story = {
  ...fileStory('examples/SlowServer', SlowServer),
  name: 'A slow server',
  async play({ canvasElement }) {
    await playAnyMove(canvasElement)
    await waitFor(() => expect(ballsOn(canvasElement)).toBe(6), PATIENCE)
    await rest(canvasElement)
  },
}

/** When `onMove` rejects, the ball rolls back and the board says so. Here every other move fails. */
export const Failing: Story = {
  ...fileStory('examples/FailingServer', FailingServer),
  name: 'A failing server',
  async play({ canvas, canvasElement }) {
    await playAnyMove(canvasElement)
    await waitFor(
      () => expect(canvas.getByRole('status')).toHaveTextContent('That move was not played'),
      PATIENCE,
    )
    await rest(canvasElement)
  },
}

/** Two players race from one seed to ten points. A board with no `onMove` is a spectator’s. */
export const Race: Story = {
  ...fileStory('examples/Race', RaceExample),
  name: 'A race, with a spectator',
  async play({ canvas, canvasElement }) {
    const grids = canvas.getAllByRole('grid')
    await playAnyMove(grids[0]!)
    await waitFor(() => expect(grids.map(ballsOn)).toEqual([6, 3, 6, 3]), PATIENCE)
    await rest(canvasElement)
  },
}
