import type { Outcome } from '@lines/core'
import { LinesBoard, type LinesBoardProps } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { actions, click, rest } from './act.js'
import { lastMove, midGame, puzzle } from './boards.js'
import { ruleControls } from './controls.js'

/** A game ends in one of five ways. `onGameOver` then gets the game, whose `position.outcome` names the way. */
const meta: Meta<LinesBoardProps> = {
  id: 'endings',
  title: 'The game/Endings',
  component: LinesBoard,
  tags: ['autodocs'],
  args: { ...actions, seed: 'endings', board: midGame, coordinates: true },
  argTypes: ruleControls,
}
export default meta
type Story = StoryObj<typeof LinesBoard>

/** Clicks the cells, and waits for the panel of that ending. */
const endsWith =
  (outcome: Outcome, cells: string): Story['play'] =>
  async ({ canvasElement, canvas, args }) => {
    await click(canvasElement, cells)
    await waitFor(
      () => expect(canvas.getByRole('group')).toHaveAttribute('data-outcome', outcome),
      {
        timeout: 10_000,
      },
    )
    await expect(args.onGameOver).toHaveBeenCalledOnce()
    await rest(canvasElement)
  }

/** `goal`: the game is won. Move a5 to d2, then e5 to d1. */
export const Goal: Story = { args: puzzle, play: endsWith('goal', 'a5 d2 e5 d1') }

/** `full`: no cell is left. Move c4 to d4. */
export const Full: Story = { args: { board: lastMove }, play: endsWith('full', 'c4 d4') }

/** `stuck`: nothing arrives, and no colour has enough balls for a line. Move g2 to f5. */
export const Stuck: Story = { args: { rules: { spawn: 0 } }, play: endsWith('stuck', 'g2 f5') }

/** `turns`: the last turn has been played. Make any move. */
export const Turns: Story = { args: { rules: { turnLimit: 1 } }, play: endsWith('turns', 'g2 f5') }

/** `time`: the clock has run out. This ending cannot be undone. Make any move, and wait three seconds. */
export const Time: Story = { args: { rules: { seconds: 3 } }, play: endsWith('time', 'g2 f5') }
