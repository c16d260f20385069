import { LinesBoard, type LinesBoardProps } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { actions, cellIn, click, rest, stat } from './act.js'
import { ruleControls } from './controls.js'

/** The rules `map`, `wildEvery`, `hammers` and `bombs` add pieces and tools to any game. */
const meta: Meta<LinesBoardProps> = {
  id: 'pieces',
  title: 'The game/Pieces and tools',
  tags: ['autodocs'],
  component: LinesBoard,
  args: { ...actions, seed: 'pieces' },
  argTypes: ruleControls,
}
export default meta
type Story = StoryObj<typeof LinesBoard>

/** Walls that join the edge give the board its shape. Any others stand on it. */
export const Walls: Story = {
  args: { rules: { map: 'xx...xx/x.....x/......./...x.../......./x.....x/xx...xx', opening: 8 } },
}

/** A clear breaks the stones beside it, and takes the marks under it. Move e5 to e3. */
export const StonesAndMarks: Story = {
  args: {
    rules: { map: '......./.s.s.../..mmm../s....../.....s.', goal: { clear: 'stones' } },
    board: '..b..../......./rrrr.../......g/....r..',
  },
  async play({ canvasElement }) {
    await click(canvasElement, 'e5 e3')
    await expect(stat(canvasElement, 'goal')).toBe('Clear 1')
  },
}

/** A wild counts as any colour, and here ends two lines at once. Move d5 to d3. */
export const Wilds: Story = {
  args: {
    rules: { width: 7, height: 5, lineLength: 4, wildEvery: 3, preview: 'cells' },
    board: 'g....../......./rrr.bbb/......./...*..o',
  },
  async play({ canvasElement }) {
    await click(canvasElement, 'd5 d3')
    await expect(stat(canvasElement, 'score')).toBe('10')
  },
}

/** A mouse shows what a tool will remove as it hovers. A finger shows it with one tap, and confirms with another. */
export const Tools: Story = {
  args: { rules: { opening: 30, hammers: 3, bombs: 2 } },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Bomb, 2 left' }))
    await click(canvasElement, 'd4')
    await expect(cellIn(canvasElement, 'd4')).not.toHaveAttribute('data-color')
    await expect(canvas.getByRole('button', { name: 'Bomb, 1 left' })).toBeEnabled()
  },
}

/** While a tool is left, a full board offers it, or giving up. Move b1 to a1. */
export const FullBoard: Story = {
  args: {
    rules: { width: 5, height: 4, colorCount: 8, hammers: 1, bombs: 1 },
    board: '.ybrg/gbrgb/brgbo/ypcsr',
  },
  async play({ canvas, canvasElement }) {
    await click(canvasElement, 'b1 a1')
    await waitFor(() => expect(canvas.getByRole('button', { name: 'Give up' })).toBeVisible())
    await rest(canvasElement)
  },
}
