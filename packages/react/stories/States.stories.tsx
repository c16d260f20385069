import { LinesBoard, type LinesBoardProps } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, userEvent, waitFor } from 'storybook/test'
import { actions, cellIn, click, stat } from './act.js'
import { cross, lastMove, midGame, nearlyFull } from './boards.js'
import { boardControls } from './controls.js'

/** What a board shows in play. Follow the steps here, or open a story in the sidebar and watch it play them. */
const meta: Meta<LinesBoardProps> = {
  id: 'states',
  title: 'The game/States',
  component: LinesBoard,
  tags: ['autodocs'],
  args: { ...actions, seed: 'states', board: midGame, coordinates: true },
  argTypes: { ...boardControls, rules: { control: false }, seed: { control: false } },
}
export default meta
type Story = StoryObj<typeof LinesBoard>

/** Pick g2, and point at f5. The ball has a ring, the path is drawn, and what is out of reach is hatched. */
export const Selected: Story = {
  async play({ canvasElement }) {
    await click(canvasElement, 'g2')
    await userEvent.hover(cellIn(canvasElement, 'f5'))
    await expect(cellIn(canvasElement, 'g2')).toHaveAttribute('aria-selected', 'true')
    await waitFor(() => expect(cellIn(canvasElement, 'f5')).toHaveAttribute('data-mark', 'target'))
  },
}

/** Pick g2, then h8. The ball shakes, and stays selected. */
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

/** Move g2 to f5. Five in a row burst, here at half speed. */
export const LineClearing: Story = {
  args: { speed: 0.5 },
  async play({ canvasElement }) {
    await click(canvasElement, 'g2 f5')
    await expect(stat(canvasElement, 'score')).toBe('5')
  },
}

/** Move a8 to e3. Two lines that share a ball are one group. */
export const Cross: Story = {
  args: { board: cross, speed: 0.5 },
  async play({ canvasElement }) {
    await click(canvasElement, 'a8 e3')
    await expect(stat(canvasElement, 'score')).toBe('9')
  },
}

/** Make any move. A level's last move wipes the board. */
export const LevelUp: Story = {
  args: { rules: { movesPerLevel: 1 }, speed: 0.5 },
  async play({ canvasElement }) {
    await click(canvasElement, 'g2 f5')
    await expect(stat(canvasElement, 'level')).toBe('2')
  },
}

/** Make a move, and press Pause. The clock waits, and a timed game hides its balls. P pauses too. */
export const Paused: Story = {
  args: { rules: { seconds: 60 } },
  async play({ canvasElement, canvas }) {
    await click(canvasElement, 'g2 f5')
    canvas.getByRole('button', { name: 'Pause' }).click()
    await expect(await canvas.findByRole('group', { name: 'Paused' })).toBeVisible()
    await expect(canvasElement.querySelector('[data-ball]')).toBeNull()
  },
}

/** Move g2 to h2. Its two cells are shaded and the new balls glint, until the next pick. */
export const LastMove: Story = {
  async play({ canvasElement }) {
    await click(canvasElement, 'g2 h2')
    await expect(cellIn(canvasElement, 'g2')).toHaveAttribute('data-last', 'from')
  },
}

/** Few cells are left, so the board glows. Move c3 to d3, and it glows more. */
export const NearlyFull: Story = {
  args: { board: nearlyFull },
  async play({ canvasElement, canvas }) {
    await expect(canvas.getByRole('grid')).toHaveAttribute('data-tension', '2')
    await click(canvasElement, 'c3 d3')
    await expect(canvas.getByRole('grid')).toHaveAttribute('data-tension', '3')
  },
}

/** Move c4 to d4. A panel lies over the board, as it does for [every ending](?path=/docs/endings--docs). */
export const GameOver: Story = {
  args: { board: lastMove },
  async play({ canvasElement, canvas, args }) {
    await click(canvasElement, 'c4 d4')
    await expect(canvas.getByRole('group', { name: 'Game over' })).toBeVisible()
    await expect(args.onGameOver).toHaveBeenCalledOnce()
  },
}
