import { LinesBoard, type LinesBoardProps } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, userEvent } from 'storybook/test'
import { actions, cellIn, click, stat } from './act.js'
import { cross, lastMove, midGame, nearlyFull } from './boards.js'
import { boardControls } from './controls.js'

const meta: Meta<LinesBoardProps> = {
  id: 'states',
  title: 'The game/States',
  component: LinesBoard,
  args: { ...actions, seed: 'states', board: midGame },
  argTypes: { ...boardControls, rules: { control: false }, seed: { control: false } },
}
export default meta
type Story = StoryObj<typeof LinesBoard>

/** The ring, the path under the pointer, and hatching on what is out of reach. */
export const Selected: Story = {
  async play({ canvasElement }) {
    await click(canvasElement, 'g2')
    await userEvent.hover(cellIn(canvasElement, 'f5'))
    await expect(cellIn(canvasElement, 'g2')).toHaveAttribute('aria-selected', 'true')
    await expect(cellIn(canvasElement, 'f5')).toHaveAttribute('data-mark', 'target')
  },
}

/** The ball shakes, and stays selected. */
export const NoPath: Story = {
  async play({ canvasElement, args }) {
    await click(canvasElement, 'g2 h8')
    await expect(cellIn(canvasElement, 'h8')).toHaveAttribute('data-mark', 'refused')
    await expect(args.onTurn).not.toHaveBeenCalled()
  },
}

/** `hint` points out a move and its path. */
export const Hint: Story = {
  args: { hint: { from: 14, to: 37 } },
  async play({ canvasElement }) {
    await expect(cellIn(canvasElement, 'g2')).toHaveAttribute('data-mark', 'hint')
  },
}

/** Five in a row burst, here at half speed. */
export const LineClearing: Story = {
  args: { speed: 0.5 },
  async play({ canvasElement }) {
    await click(canvasElement, 'g2 f5')
    await expect(stat(canvasElement, 'score')).toBe('5')
  },
}

/** Two lines that share a ball are one group. */
export const Cross: Story = {
  args: { board: cross, speed: 0.5 },
  async play({ canvasElement }) {
    await click(canvasElement, 'a8 e3')
    await expect(stat(canvasElement, 'score')).toBe('9')
  },
}

/** A level's last move wipes the board. */
export const LevelUp: Story = {
  args: { rules: { movesPerLevel: 1 }, speed: 0.5 },
  async play({ canvasElement }) {
    await click(canvasElement, 'g2 f5')
    await expect(stat(canvasElement, 'level')).toBe('2')
  },
}

export const NearlyFull: Story = { args: { board: nearlyFull } }

export const GameOver: Story = {
  args: { board: lastMove },
  async play({ canvasElement, canvas, args }) {
    await click(canvasElement, 'c4 d4')
    await expect(canvas.getByRole('group', { name: 'Game over' })).toBeVisible()
    await expect(args.onGameOver).toHaveBeenCalledOnce()
  },
}
